package programs;

import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.Edge;
import com.battle.heroes.army.programs.UnitTargetPathFinder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Searches breadth first from the target, so that each cell knows its next step. */
public class UnitTargetPathFinderImpl implements UnitTargetPathFinder {
    private static final int WIDTH = 27;
    private static final int HEIGHT = 21;
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    @Override
    public List<Edge> getTargetPath(Unit attackUnit, Unit targetUnit, List<Unit> existingUnitList) {
        boolean[][] closed = new boolean[WIDTH][HEIGHT];
        for (Unit unit : existingUnitList) {
            if (unit.isAlive() && unit != attackUnit) closed[unit.getxCoordinate()][unit.getyCoordinate()] = true;
        }
        Edge[][] next = new Edge[WIDTH][HEIGHT];
        Queue<Edge> waiting = new ArrayDeque<>();
        waiting.add(new Edge(targetUnit.getxCoordinate(), targetUnit.getyCoordinate()));
        while (!waiting.isEmpty()) {
            Edge cell = waiting.remove();
            if (cell.getX() == attackUnit.getxCoordinate() && cell.getY() == attackUnit.getyCoordinate()) {
                return routeFrom(cell, next);
            }
            for (int[] step : STEPS) {
                int x = cell.getX() + step[0];
                int y = cell.getY() + step[1];
                if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || closed[x][y]) continue;
                closed[x][y] = true;
                next[x][y] = cell;
                waiting.add(new Edge(x, y));
            }
        }
        return new ArrayList<>();
    }

    private static List<Edge> routeFrom(Edge start, Edge[][] next) {
        List<Edge> route = new ArrayList<>();
        for (Edge cell = start; cell != null; cell = next[cell.getX()][cell.getY()]) route.add(cell);
        return route;
    }
}
