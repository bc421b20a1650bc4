package antlion.heroes;

import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.SuitableForAttackUnitsFinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

final class TargetsCall extends RepeatedCall<SuitableForAttackUnitsFinder> {
    private static final int COLUMNS = 3;
    private static final int RIGHT_FIRST_COLUMN = 24;

    private final boolean isLeft;
    private final Figures[] army;

    TargetsCall(Words words) {
        super(SuitableForAttackUnitsFinder.class);
        isLeft = words.next().equals("left");
        army = Figures.readAll(words);
    }

    @Override
    Answer call(SuitableForAttackUnitsFinder finder) {
        Figures[] units = new Figures[army.length];
        Map<Unit, Figures> known = new IdentityHashMap<>();
        for (int at = 0; at < army.length; at++) {
            units[at] = army[at].copy();
            known.put(units[at].unit, units[at]);
        }
        List<List<Unit>> given = columnsOf(units);
        List<Unit> found = finder.getSuitableUnits(given, isLeft);
        if (found == null) return Answer.fault("null-result", "");
        Answer answer = new Answer().line(found.size());
        for (Figures each : units) {
            if (!each.isUnchanged()) answer.faultIf(true, "changed-units", each.changed());
        }
        for (Unit unit : found) {
            if (unit == null) return Answer.fault("null-element", "");
            answer.faultIf(!known.containsKey(unit), "foreign-unit", "");
            answer.line(unit.getxCoordinate(), unit.getyCoordinate());
        }
        answer.noteIf(!given.equals(columnsOf(units)), "getSuitableUnits reorders or changes the lists that it is given.");
        try {
            Collections.shuffle(found, new Random(0));
        } catch (UnsupportedOperationException immutable) {
            answer.faultIf(true, "immutable-list", "Lists from Stream.toList and List.of cannot be changed.");
        }
        return answer;
    }

    private List<List<Unit>> columnsOf(Figures[] units) {
        List<List<Unit>> columns = new ArrayList<>();
        while (columns.size() < COLUMNS) columns.add(new ArrayList<>());
        for (Figures each : units) columns.get(isLeft ? each.x : each.x - RIGHT_FIRST_COLUMN).add(each.unit);
        return columns;
    }
}
