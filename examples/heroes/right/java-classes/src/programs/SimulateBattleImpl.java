package programs;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.PrintBattleLog;
import com.battle.heroes.army.programs.SimulateBattle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One queue for each army, and the player opens every round. */
public class SimulateBattleImpl implements SimulateBattle {
    private PrintBattleLog printBattleLog;

    @Override
    public void simulate(Army playerArmy, Army computerArmy) throws InterruptedException {
        boolean anyHit = true;
        while (anyHit && lives(playerArmy) && lives(computerArmy)) {
            List<Unit> players = queueOf(playerArmy);
            List<Unit> computers = queueOf(computerArmy);
            anyHit = false;
            while (!players.isEmpty() || !computers.isEmpty()) {
                anyHit |= moveNext(players);
                anyHit |= moveNext(computers);
            }
        }
    }

    private boolean moveNext(List<Unit> queue) throws InterruptedException {
        queue.removeIf(unit -> !unit.isAlive());
        if (queue.isEmpty()) return false;
        Unit attacker = queue.remove(0);
        Unit target = attacker.getProgram().attack();
        printBattleLog.printBattleLog(attacker, target);
        return target != null && target != attacker;
    }

    private static List<Unit> queueOf(Army army) {
        List<Unit> queue = new ArrayList<>(army.getUnits());
        queue.sort(Comparator.comparingInt(Unit::getBaseAttack).reversed());
        return queue;
    }

    private static boolean lives(Army army) {
        return army.getUnits().stream().anyMatch(Unit::isAlive);
    }
}
