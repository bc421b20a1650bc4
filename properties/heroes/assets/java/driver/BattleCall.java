package antlion.heroes;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.PrintBattleLog;
import com.battle.heroes.army.programs.Program;
import com.battle.heroes.army.programs.SimulateBattle;
import com.battle.heroes.util.GameSpeedUtil;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Scripts the attacks, and records all that a battle does. */
final class BattleCall implements PrintBattleLog {
    private static final int MISSES_PER_UNIT = 4;
    /** Changes and logs beyond the attacks. A right battle has at most one for each unit, and a wrong one may never end. */
    private static final int MAX_STRAY_EVENTS = 500;

    private final List<Fighter> players = new ArrayList<>();
    private final List<Fighter> computers = new ArrayList<>();
    private final List<Fighter> everybody = new ArrayList<>();
    private final Map<Unit, String> ids = new IdentityHashMap<>();
    private final Answer record = new Answer();
    private int missesInARow;
    private int strayEvents;
    private boolean awaitsLog;
    private boolean cutOff;

    /** An Error, so that a handler for exceptions lets it through. */
    private static final class Cutoff extends Error {
        Cutoff() {
            super("Antlion has stopped a battle that does not end", null, false, false);
        }
    }

    private final class Script extends Program {
        private final Fighter fighter;
        private final List<Fighter> enemies;

        Script(Fighter fighter, List<Fighter> enemies, Army allyArmy, Army enemyArmy) {
            super(fighter.unit, allyArmy, enemyArmy, new GameSpeedUtil(0));
            this.fighter = fighter;
            this.enemies = enemies;
        }

        @Override
        public Unit attack() {
            return move(fighter, enemies);
        }
    }

    BattleCall(Words words) {
        int playerCount = words.number();
        int total = playerCount + words.number();
        for (int number = 1; number <= total; number++) {
            boolean isPlayer = number <= playerCount;
            Fighter fighter = new Fighter(isPlayer ? "P" + number : "C" + (number - playerCount), number, words);
            (isPlayer ? players : computers).add(fighter);
            everybody.add(fighter);
            ids.put(fighter.unit, fighter.id);
        }
        ids.put(null, "none");
    }

    Answer answer(Class<?> part) throws Throwable {
        Army player = armyOf(players);
        Army computer = armyOf(computers);
        for (Fighter each : players) each.unit.setProgram(new Script(each, computers, player, computer));
        for (Fighter each : computers) each.unit.setProgram(new Script(each, players, computer, player));
        try {
            Instances.create(part, SimulateBattle.class, this).simulate(player, computer);
        } catch (Throwable thrown) {
            // The submission may have wrapped the cutoff in an exception of its own.
            if (!cutOff) throw thrown;
        }
        for (Fighter each : everybody) {
            if (!each.figures.keepsFixedFigures()) record.faultIf(true, "changed-units", "It is " + each.id + ".");
        }
        if (!cutOff) recordChanges();
        boolean shrank = lacksUnits(player, players) || lacksUnits(computer, computers);
        return record.line(cutOff ? "cutoff" : "end").noteIf(shrank, "simulate removes units from the armies.");
    }

    private synchronized Unit move(Fighter attacker, List<Fighter> enemies) {
        beforeEvent(missesInARow >= MISSES_PER_UNIT * everybody.size());
        Fighter target = attacker.aimAt(enemies);
        boolean hits = target != null && target != attacker;
        if (hits) attacker.hit(target);
        missesInARow = hits ? 0 : missesInARow + 1;
        awaitsLog = true;
        record.line("attack", attacker.id, target == null ? "none" : target.id);
        return target == null ? null : target.unit;
    }

    @Override
    public synchronized void printBattleLog(Unit attacker, Unit target) {
        beforeEvent(false);
        if (!awaitsLog) strayEvents++;
        awaitsLog = false;
        record.line("log", ids.getOrDefault(attacker, "other"), ids.getOrDefault(target, "other"));
    }

    private void beforeEvent(boolean isStuck) {
        if (!cutOff) recordChanges();
        cutOff |= isStuck || strayEvents > MAX_STRAY_EVENTS;
        if (cutOff) throw new Cutoff();
    }

    private void recordChanges() {
        for (Fighter each : everybody) {
            if (!each.catchUp()) continue;
            strayEvents++;
            record.line("change", each.id, each.unit.getHealth(), each.unit.isAlive() ? "alive" : "dead");
        }
    }

    private static Army armyOf(List<Fighter> fighters) {
        Army army = new Army();
        for (Fighter each : fighters) army.getUnits().add(each.unit);
        return army;
    }

    private static boolean lacksUnits(Army army, List<Fighter> fighters) {
        return army.getUnits() == null || army.getUnits().size() < fighters.size();
    }
}
