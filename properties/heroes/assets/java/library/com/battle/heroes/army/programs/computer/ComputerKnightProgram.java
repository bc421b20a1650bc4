package com.battle.heroes.army.programs.computer;

import antlion.heroes.library.MeleeProgram;
import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.SuitableForAttackUnitsFinder;
import com.battle.heroes.army.programs.UnitTargetPathFinder;
import com.battle.heroes.util.GameSpeedUtil;

public class ComputerKnightProgram extends MeleeProgram {
    public ComputerKnightProgram(Unit unit, Army allies, Army enemies, GameSpeedUtil speed,
            SuitableForAttackUnitsFinder targets, UnitTargetPathFinder paths) {
        super(unit, allies, enemies, speed, targets, paths, false);
    }

    /** Alone of the six, it gives null when there is no route. */
    @Override
    public Unit attack() throws InterruptedException {
        Unit target = super.attack();
        return target == unit ? null : target;
    }
}
