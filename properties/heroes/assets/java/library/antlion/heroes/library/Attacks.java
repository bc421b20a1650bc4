package antlion.heroes.library;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;

/** The moves of the stock programs. Where the course's pick a target at random, these take the first. */
public final class Attacks {
    public static Unit strike(Unit attacker, Unit target) {
        target.setHealth(target.getHealth() - attacker.getBaseAttack());
        if (target.getHealth() <= 0) target.setAlive(false);
        return target;
    }

    public static Unit shoot(Unit archer, Army enemies) {
        for (Unit enemy : enemies.getUnits()) {
            if (enemy.isAlive()) return strike(archer, enemy);
        }
        return null;
    }
}
