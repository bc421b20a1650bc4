package programs;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.GeneratePreset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Buys the best value first, and fills the three columns row by row. */
public class GeneratePresetImpl implements GeneratePreset {
    private static final int TYPE_LIMIT = 11;
    private static final int COLUMNS = 3;

    @Override
    public Army generate(List<Unit> unitList, int maxPoints) {
        List<Unit> ranked = new ArrayList<>(unitList);
        ranked.sort(Comparator.comparingDouble((Unit type) -> (double) type.getBaseAttack() / type.getCost())
                .thenComparingDouble(type -> (double) type.getHealth() / type.getCost())
                .reversed());
        List<Unit> units = new ArrayList<>();
        int spent = 0;
        for (Unit type : ranked) {
            for (int number = 1; number <= TYPE_LIMIT && spent + type.getCost() <= maxPoints; number++) {
                units.add(recruit(type, number, units.size()));
                spent += type.getCost();
            }
        }
        Army army = new Army(units);
        army.setPoints(spent);
        return army;
    }

    private static Unit recruit(Unit type, int number, int place) {
        return new Unit(type.getUnitType() + " " + number, type.getUnitType(), type.getHealth(), type.getBaseAttack(),
                type.getCost(), type.getAttackType(), type.getAttackBonuses(), type.getDefenceBonuses(),
                place % COLUMNS, place / COLUMNS);
    }
}
