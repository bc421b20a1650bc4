package programs;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.PrintBattleLog;
import com.battle.heroes.army.programs.SimulateBattle;
import java.util.List;
import java.util.stream.Stream;

/** Wrong on purpose: a killing blow is left out of the log. */
public class SimulateBattleImpl implements SimulateBattle {
    private PrintBattleLog printBattleLog;

    @Override
    public void simulate(Army playerArmy, Army computerArmy) throws InterruptedException {
        List<Unit> order = Stream.concat(playerArmy.getUnits().stream(), computerArmy.getUnits().stream())
                .sorted((a, b) -> b.getBaseAttack() - a.getBaseAttack())
                .toList();
        while (Stream.of(playerArmy, computerArmy).allMatch(army -> army.getUnits().stream().anyMatch(Unit::isAlive))) {
            for (Unit unit : order) {
                Unit target = unit.isAlive() ? unit.getProgram().attack() : null;
                if (target != null && target.isAlive()) printBattleLog.printBattleLog(unit, target);
            }
        }
    }
}
