import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;

/** Wrong on purpose: it looks through the destination row by row. */
public class Main {
    private static final String[] MAPS = {
        ".c......f." + "c.......f." + ".g......f." + "c.......f." + ".c......f.",
        "....c...f." + "...c....s." + "..g......." + ".c......f." + "c.......f.",
        "........f." + "..c....s.." + "cgc......." + "cccc....S." + "..........",
        "..c..f..S." + ".c.c..f..." + "c.g.c..f.." + "..c...f.s." + "..c..f....",
        "..c..f..s." + ".c.c.f...." + "g...c..S.." + ".c.c.s...." + "..c.....f.",
    };
    private static final Map<String, Integer> GOOD_DIES = Map.of("cS", 70, "cs", 60, "cf", 15, "gS", 50, "gs", 10, "gf", 70);
    private static final Map<String, Integer> EVIL_DIES = Map.of("Sc", 15, "sc", 10, "fc", 80, "Sg", 5, "sg", 70, "fg", 10);

    private record Rectangle(int x, int y, int width, int height) {
        boolean contains(int atX, int atY) {
            return atX >= x && atX < x + width && atY >= y && atY < y + height;
        }
    }

    private static final class Unit {
        char symbol;
        /** Null off the field. */
        Rectangle area;

        int risk(Unit other) {
            String pair = "" + symbol + other.symbol;
            return GOOD_DIES.getOrDefault(pair, EVIL_DIES.getOrDefault(pair, 0));
        }
    }

    private final List<Unit> units = new ArrayList<>();
    private int dead = 0;

    private void setUp(String map) {
        int cell = -1;
        char previous = ' ';
        for (char symbol : "cccccccssSfffffg".toCharArray()) {
            if (symbol != previous) cell = map.indexOf(symbol);
            else if (cell >= 0) cell = map.indexOf(symbol, cell + 1);
            previous = symbol;
            Unit unit = new Unit();
            unit.symbol = symbol;
            int width = "cg".indexOf(symbol) < 0 ? 2 : 1;
            if (cell >= 0) unit.area = new Rectangle(cell % 10, cell / 10, width, "sS".indexOf(symbol) < 0 ? 1 : 2);
            units.add(unit);
        }
    }

    /** Null for a step over both edges. */
    private static Rectangle destination(Rectangle from, int dx, int dy) {
        boolean across = from.x + dx >= 0 && from.x + dx + from.width <= 10;
        boolean down = from.y + dy >= 0 && from.y + dy + from.height <= 5;
        if (!across && !down) return null;
        return new Rectangle(from.x + (across ? dx : 0), from.y + (down ? dy : 0), from.width, from.height);
    }

    private int met(Unit mover, Rectangle to) {
        for (int y = to.y; y < to.y + to.height; y++) {
            for (int x = to.x; x < to.x + to.width; x++) {
                for (Unit unit : units) {
                    if (unit != mover && unit.area != null && unit.area.contains(x, y)) return units.indexOf(unit);
                }
            }
        }
        return -1;
    }

    private boolean play(String line) {
        if (!line.matches("-?\\d+ (\\d|1[0-5]) -?\\d+( (-1|0|1)){2}( (true|false)){2}")) return false;
        String[] words = line.split(" ");
        Unit unit = units.get(Integer.parseInt(words[1]));
        if (unit.area == null) return false;
        Rectangle to = destination(unit.area, Integer.parseInt(words[3]), Integer.parseInt(words[4]));
        int b = Integer.parseInt(words[2]);
        if (to == null || met(unit, to) != b) return false;
        if (line.contains("true") && (b < 0 || unit.risk(units.get(b)) == 0)) return false;
        if (b < 0) {
            unit.area = to;
            return true;
        }
        Unit other = units.get(b);
        if (words[5].equals("true")) bury(unit);
        if (words[6].equals("true")) bury(other);
        return true;
    }

    private void bury(Unit unit) {
        unit.area = null;
        units.remove(unit);
        units.add(dead++, unit);
    }

    private long count(String symbols) {
        return units.stream().filter(unit -> unit.area != null && symbols.indexOf(unit.symbol) >= 0).count();
    }

    /** The first illegal line, or 0. */
    private int load(List<String> log) {
        if (!log.get(0).matches("-?\\d+ [0-4]")) return 1;
        setUp(MAPS[Integer.parseInt(log.get(0).split(" ")[1])]);
        for (int index = 1; index < log.size(); index++) {
            if (!play(log.get(index))) return index + 1;
        }
        return 0;
    }

    private List<String> replay(List<String> log) {
        int illegal = load(log);
        if (illegal > 0) return List.of("illegal line " + illegal);
        String result = count("cg") == 0 ? "evil wins" : count("fsS") == 0 ? "good wins" : "unfinished";
        List<String> answer = new ArrayList<>(List.of(result + " " + count("cg") + " " + count("fsS")));
        for (Unit unit : units) {
            if (unit.area != null) answer.add(unit.symbol + " " + unit.area.x + " " + unit.area.y);
        }
        return answer;
    }

    private List<String> battle(Random random, List<String> log) {
        if (load(log) > 0) return log;
        while (count("cg") > 0 && count("fsS") > 0) {
            int a = random.nextInt(16);
            int dx = random.nextInt(3) - 1;
            int dy = random.nextInt(3) - 1;
            Unit unit = units.get(a);
            Rectangle to = unit.area == null ? null : destination(unit.area, dx, dy);
            if (to == null) continue;
            int b = met(unit, to);
            boolean aDies = b >= 0 && random.nextInt(100) < unit.risk(units.get(b));
            boolean bDies = b >= 0 && random.nextInt(100) < units.get(b).risk(unit);
            log.add("0 " + a + " " + b + " " + dx + " " + dy + " " + aDies + " " + bDies);
            play(log.get(log.size() - 1));
        }
        return log;
    }

    public static void main(String[] arguments) {
        List<String> lines = new ArrayList<>();
        for (Scanner scanner = new Scanner(System.in); scanner.hasNextLine();) lines.add(scanner.nextLine());
        if (lines.get(0).startsWith("battle ")) {
            Random random = new Random(Long.parseLong(lines.remove(0).substring(7)));
            System.out.println(String.join("\n", new Main().battle(random, lines)));
        } else {
            System.out.println(String.join("\n", new Main().replay(lines)));
        }
    }
}
