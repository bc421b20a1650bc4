package antlion.heroes;

import com.battle.heroes.army.Army;
import com.battle.heroes.army.Unit;
import com.battle.heroes.army.programs.GeneratePreset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class PresetCall {
    static Answer answer(Words words, Class<?> part) throws Throwable {
        int budget = words.number();
        Map<String, Figures> catalogue = new HashMap<>();
        List<Unit> samples = new ArrayList<>();
        while (words.hasMore()) {
            String type = words.next();
            Figures sample = new Figures(type, type, words.number(), words.number(), words.number(), 0, 0, true);
            catalogue.put(type, sample);
            samples.add(sample.unit);
        }
        List<Unit> given = new ArrayList<>(samples);
        Army army = Instances.create(part, GeneratePreset.class).generate(given, budget);
        if (army == null || army.getUnits() == null) return Answer.fault("null-result", "");

        Map<Unit, String> seen = new IdentityHashMap<>();
        for (Unit sample : samples) seen.put(sample, "It comes from unitList.");
        Set<String> names = new HashSet<>();
        long cost = 0;
        Answer answer = new Answer().line(army.getUnits().size());
        for (Unit unit : army.getUnits()) {
            if (unit == null) return Answer.fault("null-element", "");
            String earlier = seen.put(unit, "It was added twice.");
            answer.faultIf(earlier != null, "shared-object", earlier)
                    .faultIf(!isLike(catalogue.get(unit.getUnitType()), unit), "changed-figures", described(unit))
                    .faultIf(!unit.isAlive(), "dead-unit", "");
            names.add(unit.getName());
            cost += unit.getCost();
            answer.line(unit.getUnitType(), unit.getxCoordinate(), unit.getyCoordinate());
        }
        boolean changed = !given.equals(samples);
        for (Figures sample : catalogue.values()) changed |= !sample.isUnchanged();
        return answer.noteIf(army.getPoints() != cost, "generate does not set the army's points to its cost.")
                .noteIf(names.size() < army.getUnits().size(), "generate gives two units the same name.")
                .noteIf(changed, "generate reorders or changes unitList, which belongs to its caller.");
    }

    private static boolean isLike(Figures sample, Unit unit) {
        return sample != null
                && sample.health == unit.getHealth()
                && sample.attack == unit.getBaseAttack()
                && sample.cost == unit.getCost();
    }

    private static String described(Unit unit) {
        return "It has type " + unit.getUnitType() + ", health " + unit.getHealth() + ", attack " + unit.getBaseAttack()
                + " and cost " + unit.getCost() + ".";
    }
}
