package programs;

import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.SuitableForAttackUnitsFinder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** At each y, the living unit nearest to the enemy is open. */
public class SuitableForAttackUnitsFinderImpl implements SuitableForAttackUnitsFinder {
    @Override
    public List<Unit> getSuitableUnits(List<List<Unit>> unitsByRow, boolean isLeftArmyTarget) {
        int forward = isLeftArmyTarget ? 1 : -1;
        Map<Integer, Unit> foremost = new HashMap<>();
        for (List<Unit> column : unitsByRow) {
            for (Unit unit : column) {
                if (!unit.isAlive()) continue;
                Unit rival = foremost.get(unit.getyCoordinate());
                if (rival == null || forward * unit.getxCoordinate() > forward * rival.getxCoordinate()) {
                    foremost.put(unit.getyCoordinate(), unit);
                }
            }
        }
        return new ArrayList<>(foremost.values());
    }
}
