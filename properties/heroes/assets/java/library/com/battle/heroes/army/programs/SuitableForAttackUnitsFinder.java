package com.battle.heroes.army.programs;

import com.battle.heroes.army.Unit;
import java.util.List;

public interface SuitableForAttackUnitsFinder {
    List<Unit> getSuitableUnits(List<List<Unit>> unitsByRow, boolean isLeftArmyTarget);
}
