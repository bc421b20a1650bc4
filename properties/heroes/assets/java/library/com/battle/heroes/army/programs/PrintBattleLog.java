package com.battle.heroes.army.programs;

import com.battle.heroes.army.Unit;

public interface PrintBattleLog {
    void printBattleLog(Unit attacker, Unit target);
}
