package antlion.heroes;

import com.battle.heroes.army.Unit;
import java.util.List;

/** A unit in a battle, with its script and with the state in which the record last saw it. */
final class Fighter {
    private static final int COST = 25;

    final String id;
    final Figures figures;
    final Unit unit;
    private final String aim;
    private int health;
    private boolean alive = true;

    /** The number makes its name unique in both armies. */
    Fighter(String id, int number, Words words) {
        this.id = id;
        String type = words.next();
        health = words.number();
        figures = new Figures(type + " " + number, type, health, words.number(), COST, words.number(), words.number(), true);
        unit = figures.unit;
        aim = words.next();
    }

    /** Null for no target. */
    Fighter aimAt(List<Fighter> enemies) {
        if (aim.equals("self")) return this;
        Fighter chosen = null;
        for (Fighter enemy : enemies) {
            if (enemy.alive && !aim.equals("none") && (chosen == null || prefers(enemy, chosen))) chosen = enemy;
        }
        return chosen;
    }

    private boolean prefers(Fighter later, Fighter earlier) {
        return switch (aim) {
            case "last" -> true;
            case "weakest" -> later.health < earlier.health;
            case "strongest" -> later.figures.attack > earlier.figures.attack;
            default -> false;
        };
    }

    void hit(Fighter target) {
        target.unit.setHealth(target.health - figures.attack);
        target.unit.setAlive(target.unit.getHealth() > 0);
        target.catchUp();
    }

    /** True when the unit has changed since the last look. */
    boolean catchUp() {
        boolean changed = health != unit.getHealth() || alive != unit.isAlive();
        health = unit.getHealth();
        alive = unit.isAlive();
        return changed;
    }
}
