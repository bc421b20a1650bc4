package antlion.heroes;

import com.battle.heroes.army.Unit;
import java.util.HashMap;

/** A unit as it was made, to tell later what a submission has changed. */
final class Figures {
    final String type;
    final int health;
    final int attack;
    final int cost;
    final int x;
    final int y;
    final boolean alive;
    final Unit unit;

    Figures(String name, String type, int health, int attack, int cost, int x, int y, boolean alive) {
        this.type = type;
        this.health = health;
        this.attack = attack;
        this.cost = cost;
        this.x = x;
        this.y = y;
        this.alive = alive;
        String attackType = type.equals("Archer") ? "Ranged" : "Melee";
        unit = new Unit(name, type, health, attack, cost, attackType, new HashMap<>(), new HashMap<>(), x, y);
        unit.setAlive(alive);
    }

    /** For a case that gives only cells: all such units are alike but for their names. */
    static Figures onCell(int x, int y, boolean alive, int number) {
        return new Figures("Swordsman " + number, "Swordsman", alive ? 30 : 0, 4, 25, x, y, alive);
    }

    /** Reads `N`, and then `x y alive` or `x y dead` for each. */
    static Figures[] readAll(Words words) {
        Figures[] all = new Figures[words.number()];
        for (int at = 0; at < all.length; at++) {
            all[at] = onCell(words.number(), words.number(), words.next().equals("alive"), at + 1);
        }
        return all;
    }

    /** The figures that no battle changes. */
    boolean keepsFixedFigures() {
        return type.equals(unit.getUnitType())
                && attack == unit.getBaseAttack()
                && cost == unit.getCost()
                && x == unit.getxCoordinate()
                && y == unit.getyCoordinate();
    }

    boolean isUnchanged() {
        return keepsFixedFigures() && health == unit.getHealth() && alive == unit.isAlive();
    }

    String changed() {
        return "It is the unit that stood on " + x + " " + y + ".";
    }

    Figures copy() {
        return new Figures(unit.getName(), type, health, attack, cost, x, y, alive);
    }
}
