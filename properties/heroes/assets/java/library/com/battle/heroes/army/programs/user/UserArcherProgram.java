package com.battle.heroes.army.programs.user;

import antlion.heroes.library.Attacks;
import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.Program;
import com.battle.heroes.util.GameSpeedUtil;

public class UserArcherProgram extends Program {
    public UserArcherProgram(Unit unit, Army allyArmy, Army enemyArmy, GameSpeedUtil simSpeed) {
        super(unit, allyArmy, enemyArmy, simSpeed);
    }

    @Override
    public Unit attack() throws InterruptedException {
        return Attacks.shoot(unit, enemyArmy);
    }
}
