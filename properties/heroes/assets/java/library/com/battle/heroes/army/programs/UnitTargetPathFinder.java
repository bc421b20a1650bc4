package com.battle.heroes.army.programs;

import com.battle.heroes.army.Unit;
import java.util.List;

public interface UnitTargetPathFinder {
    List<Edge> getTargetPath(Unit attackUnit, Unit targetUnit, List<Unit> existingUnitList);
}
