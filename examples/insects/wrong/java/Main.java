import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/** Wrong on purpose: it passes the five examples, but a grasshopper survives landing on another colour. */
public class Main {
    static final String[] NAMES = {
        "North", "East", "South", "West", "North-East", "South-East", "South-West", "North-West"};
    static final int[] DX = {-1, 0, 1, 0, -1, 1, 1, -1};
    static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};

    static int size;
    static Map<List<Integer>, List<String>> insects = new LinkedHashMap<>();
    static Map<List<Integer>, Integer> food = new HashMap<>();

    public static void main(String[] args) throws IOException {
        boolean files = new File("input.txt").exists();
        Scanner in = files ? new Scanner(new File("input.txt")) : new Scanner(System.in);
        PrintStream out = files ? new PrintStream("output.txt") : System.out;
        String error = read(in);
        if (error != null) {
            out.print(error + "\n");
        }
        while (error == null && !insects.isEmpty()) {
            out.print(move(insects.keySet().iterator().next()) + "\n");
        }
        out.close();
    }

    static String read(Scanner in) {
        size = in.nextInt();
        if (size < 4 || size > 1000) return "Invalid board size";
        int n = in.nextInt();
        if (n < 1 || n > 16) return "Invalid number of insects";
        int m = in.nextInt();
        if (m < 1 || m > 200) return "Invalid number of food points";
        for (int i = 0; i < n + m; i++) {
            List<String> insect = i < n ? Arrays.asList(in.next(), in.next()) : null;
            int amount = i < n ? 0 : in.nextInt();
            List<Integer> cell = Arrays.asList(in.nextInt(), in.nextInt());
            if (i < n && !insect.get(0).matches("Red|Green|Blue|Yellow")) return "Invalid insect color";
            if (i < n && !insect.get(1).matches("Ant|Butterfly|Spider|Grasshopper")) return "Invalid insect type";
            if (!inside(cell)) return "Invalid entity position";
            if (insects.containsValue(insect)) return "Duplicate insects";
            if (insects.containsKey(cell) || food.containsKey(cell)) return "Two entities in the same position";
            if (i < n) insects.put(cell, insect);
            else food.put(cell, amount);
        }
        return null;
    }

    static boolean inside(List<Integer> cell) {
        return Math.min(cell.get(0), cell.get(1)) >= 1 && Math.max(cell.get(0), cell.get(1)) <= size;
    }

    static List<Integer> next(List<Integer> cell, int d, int step) {
        return Arrays.asList(cell.get(0) + DX[d] * step, cell.get(1) + DY[d] * step);
    }

    static String move(List<Integer> start) {
        String color = insects.get(start).get(0);
        String type = insects.remove(start).get(1);
        int step = type.equals("Grasshopper") ? 2 : 1;
        int last = type.equals("Ant") || type.equals("Spider") ? 7 : 3;
        int best = 0;
        int most = -1;
        for (int d = type.equals("Spider") ? 4 : 0; d <= last; d++) {
            int sum = 0;
            for (List<Integer> c = next(start, d, step); inside(c); c = next(c, d, step)) {
                sum += food.getOrDefault(c, 0);
            }
            if (sum > most) {
                most = sum;
                best = d;
            }
        }
        int eaten = 0;
        for (List<Integer> c = next(start, best, step); inside(c); c = next(c, best, step)) {
            // The mistake: "step == 1" spares a grasshopper even where it lands.
            if (step == 1 && insects.containsKey(c) && !insects.get(c).get(0).equals(color)) break;
            if (food.containsKey(c)) eaten += food.remove(c);
        }
        return color + " " + type + " " + NAMES[best] + " " + eaten;
    }
}
