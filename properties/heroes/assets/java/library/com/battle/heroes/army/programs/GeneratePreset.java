package com.battle.heroes.army.programs;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import java.util.List;

public interface GeneratePreset {
    Army generate(List<Unit> unitList, int maxPoints);
}
