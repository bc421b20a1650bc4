package com.battle.heroes.army.programs;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.util.GameSpeedUtil;
import java.util.ArrayList;
import java.util.List;

/** What a unit does on its move. */
public abstract class Program {
    protected Unit unit;
    protected Army allyArmy;
    protected Army enemyArmy;
    protected GameSpeedUtil simSpeed;

    public Program(Unit unit, Army allyArmy, Army enemyArmy, GameSpeedUtil simSpeed) {
        this.unit = unit;
        this.allyArmy = allyArmy;
        this.enemyArmy = enemyArmy;
        this.simSpeed = simSpeed;
    }

    /** The enemies with this x, dead ones too, in the order of their army. */
    protected List<Unit> getUnitsByRow(int row) {
        List<Unit> found = new ArrayList<>(enemyArmy.getUnits());
        found.removeIf(enemy -> enemy.getxCoordinate() != row);
        return found;
    }

    public abstract Unit attack() throws InterruptedException;
}
