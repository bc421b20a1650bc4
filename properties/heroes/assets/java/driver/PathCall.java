package antlion.heroes;

import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.Edge;
import com.battle.heroes.army.programs.UnitTargetPathFinder;
import java.util.ArrayList;
import java.util.List;

final class PathCall extends RepeatedCall<UnitTargetPathFinder> {
    /** The attacker is first, and the target last. */
    private final List<Figures> everybody = new ArrayList<>();

    PathCall(Words words) {
        super(UnitTargetPathFinder.class);
        everybody.add(Figures.onCell(words.number(), words.number(), true, 0));
        int targetX = words.number();
        int targetY = words.number();
        everybody.addAll(List.of(Figures.readAll(words)));
        everybody.add(Figures.onCell(targetX, targetY, true, everybody.size()));
    }

    @Override
    Answer call(UnitTargetPathFinder finder) {
        List<Figures> copies = new ArrayList<>();
        List<Unit> units = new ArrayList<>();
        for (Figures each : everybody) copies.add(each.copy());
        for (Figures each : copies) units.add(each.unit);
        List<Unit> given = new ArrayList<>(units);
        List<Edge> route = finder.getTargetPath(units.get(0), units.get(units.size() - 1), given);
        if (route == null) return Answer.fault("null-result", "");
        Answer answer = new Answer().line(route.size());
        for (Figures each : copies) {
            if (!each.isUnchanged()) answer.faultIf(true, "changed-units", each.changed());
        }
        for (Edge cell : route) {
            if (cell == null) return Answer.fault("null-element", "");
            answer.line(cell.getX(), cell.getY());
        }
        return answer.noteIf(!given.equals(units), "getTargetPath reorders or changes existingUnitList.");
    }
}
