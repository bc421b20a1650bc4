package programs;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.GeneratePreset;
import java.util.List;
import java.util.Random;

/** Wrong on purpose: it draws each cell at random, and never looks whether the cell is taken. */
public class GeneratePresetImpl implements GeneratePreset {
    private final Random random = new Random();

    @Override
    public Army generate(List<Unit> unitList, int maxPoints) {
        unitList.sort((a, b) -> b.getBaseAttack() * a.getCost() - a.getBaseAttack() * b.getCost());
        Army army = new Army();
        for (Unit sample : unitList) {
            int count = Math.min(11, (maxPoints - army.getPoints()) / sample.getCost());
            army.setPoints(army.getPoints() + count * sample.getCost());
            while (count > 0) {
                army.getUnits().add(new Unit(sample.getName() + " " + count--, sample.getUnitType(),
                        sample.getHealth(), sample.getBaseAttack(), sample.getCost(), sample.getAttackType(),
                        sample.getAttackBonuses(), sample.getDefenceBonuses(), random.nextInt(3), random.nextInt(21)));
            }
        }
        return army;
    }
}
