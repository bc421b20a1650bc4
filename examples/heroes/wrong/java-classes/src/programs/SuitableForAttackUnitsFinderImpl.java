package programs;

import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.SuitableForAttackUnitsFinder;
import java.util.List;

/** Wrong on purpose: the targets are right, but the game cannot shuffle a list that comes from toList. */
public class SuitableForAttackUnitsFinderImpl implements SuitableForAttackUnitsFinder {
    @Override
    public List<Unit> getSuitableUnits(List<List<Unit>> unitsByRow, boolean isLeftArmyTarget) {
        List<Unit> living = unitsByRow.stream().flatMap(List::stream).filter(Unit::isAlive).toList();
        int ahead = isLeftArmyTarget ? 1 : -1;
        return living.stream()
                .filter(unit -> living.stream().noneMatch(other -> other.getyCoordinate() == unit.getyCoordinate()
                        && other.getxCoordinate() == unit.getxCoordinate() + ahead))
                .toList();
    }
}
