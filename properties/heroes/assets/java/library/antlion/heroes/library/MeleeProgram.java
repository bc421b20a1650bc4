package antlion.heroes.library;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.Program;
import com.battle.heroes.army.programs.SuitableForAttackUnitsFinder;
import com.battle.heroes.army.programs.UnitTargetPathFinder;
import com.battle.heroes.util.GameSpeedUtil;
import java.util.ArrayList;
import java.util.List;

/** What the six stock programs that walk to their target have in common. */
public abstract class MeleeProgram extends Program {
    private static final int COLUMNS = 3;
    private static final int PLAYER_FIRST_COLUMN = 24;

    private final SuitableForAttackUnitsFinder targets;
    private final UnitTargetPathFinder paths;
    private final boolean isLeftArmyTarget;

    protected MeleeProgram(Unit unit, Army allies, Army enemies, GameSpeedUtil speed,
            SuitableForAttackUnitsFinder targets, UnitTargetPathFinder paths, boolean isLeftArmyTarget) {
        super(unit, allies, enemies, speed);
        this.targets = targets;
        this.paths = paths;
        this.isLeftArmyTarget = isLeftArmyTarget;
    }

    /** Gives null when nobody can be attacked, and the attacker itself when there is no route. */
    @Override
    public Unit attack() throws InterruptedException {
        List<List<Unit>> columns = new ArrayList<>();
        int first = isLeftArmyTarget ? 0 : PLAYER_FIRST_COLUMN;
        for (int x = first; x < first + COLUMNS; x++) columns.add(getUnitsByRow(x));
        List<Unit> suitable = targets.getSuitableUnits(columns, isLeftArmyTarget);
        if (suitable.isEmpty()) return null;
        List<Unit> everybody = new ArrayList<>(allyArmy.getUnits());
        everybody.addAll(enemyArmy.getUnits());
        Unit target = suitable.get(0);
        return paths.getTargetPath(unit, target, everybody).isEmpty() ? unit : Attacks.strike(unit, target);
    }
}
