package com.battle.heroes.army.programs;

import com.battle.heroes.army.Army;

public interface SimulateBattle {
    void simulate(Army playerArmy, Army computerArmy) throws InterruptedException;
}
