package programs;

import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.Edge;
import com.battle.heroes.army.programs.UnitTargetPathFinder;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Wrong on purpose: dead units block the way. */
public class UnitTargetPathFinderImpl implements UnitTargetPathFinder {
    private record Cell(int x, int y) {
        Cell(Unit unit) {
            this(unit.getxCoordinate(), unit.getyCoordinate());
        }
    }

    @Override
    public List<Edge> getTargetPath(Unit attackUnit, Unit targetUnit, List<Unit> existingUnitList) {
        Cell goal = new Cell(targetUnit);
        Map<Cell, Cell> cameFrom = new HashMap<>();
        for (Unit unit : existingUnitList) {
            if (unit != targetUnit) cameFrom.put(new Cell(unit), null);
        }
        LinkedList<Cell> frontier = new LinkedList<>(List.of(new Cell(attackUnit)));
        while (!frontier.isEmpty() && !cameFrom.containsKey(goal)) {
            Cell here = frontier.poll();
            for (int x = Math.max(0, here.x - 1); x <= Math.min(26, here.x + 1); x++) {
                for (int y = Math.max(0, here.y - 1); y <= Math.min(20, here.y + 1); y++) {
                    Cell there = new Cell(x, y);
                    if (cameFrom.containsKey(there)) continue;
                    cameFrom.put(there, here);
                    frontier.add(there);
                }
            }
        }
        LinkedList<Edge> path = new LinkedList<>();
        if (!cameFrom.containsKey(goal)) return path;
        for (Cell cell = goal; cell != null; cell = cameFrom.get(cell)) path.addFirst(new Edge(cell.x, cell.y));
        return path;
    }
}
