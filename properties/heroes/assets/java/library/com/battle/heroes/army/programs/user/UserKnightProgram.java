package com.battle.heroes.army.programs.user;

import antlion.heroes.library.MeleeProgram;
import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.SuitableForAttackUnitsFinder;
import com.battle.heroes.army.programs.UnitTargetPathFinder;
import com.battle.heroes.util.GameSpeedUtil;

public class UserKnightProgram extends MeleeProgram {
    public UserKnightProgram(Unit unit, Army allies, Army enemies, GameSpeedUtil speed,
            SuitableForAttackUnitsFinder targets, UnitTargetPathFinder paths) {
        super(unit, allies, enemies, speed, targets, paths, true);
    }
}
