import java.util.*;

/** Maze, all five tasks. Tiles are marked when they join the frontier, and ties are left to the heap. */
public class Main {
    private static final int[][] STEPS = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        String task = in.next();
        if (task.equals("wilson")) {
            int width = in.nextInt();
            int height = in.nextInt();
            int count = in.nextInt();
            SplittableRandom random = new SplittableRandom(in.nextLong());
            for (int maze = 0; maze < count; maze++) generate(width, height, random, out);
        } else {
            int rows = in.nextInt();
            int columns = in.nextInt();
            StringBuilder tiles = new StringBuilder();
            for (int row = 0; row < rows; row++) tiles.append(in.next());
            search(task, tiles.toString(), columns, out);
        }
        System.out.print(out);
    }

    /** Its entries are a tile and its rank. */
    private static Queue<int[]> frontierFor(String task) {
        if (task.equals("dfs")) return Collections.asLifoQueue(new ArrayDeque<>());
        if (task.equals("bfs")) return new ArrayDeque<>();
        return new PriorityQueue<>(Comparator.comparingInt(entry -> entry[1]));
    }

    private static void search(String task, String tiles, int columns, StringBuilder out) {
        boolean aStar = task.equals("astar");
        int start = tiles.indexOf('S');
        int goal = tiles.indexOf('G');
        Map<Integer, Integer> steps = new HashMap<>(Map.of(start, 0));
        Map<Integer, Integer> parents = new HashMap<>();
        Set<Integer> expanded = new LinkedHashSet<>();
        Queue<int[]> frontier = frontierFor(task);
        frontier.add(new int[] {start, 0});
        while (!frontier.isEmpty() && !expanded.contains(goal)) {
            int tile = frontier.remove()[0];
            if (!expanded.add(tile)) continue;
            for (int[] step : STEPS) {
                int row = tile / columns + step[0];
                int column = tile % columns + step[1];
                int near = row * columns + column;
                if (row < 0 || column < 0 || column >= columns || near >= tiles.length()) continue;
                int cost = steps.get(tile) + 1;
                boolean isNews = !steps.containsKey(near) || (aStar && cost < steps.get(near));
                if (tiles.charAt(near) == '#' || !isNews) continue;
                steps.put(near, cost);
                parents.put(near, tile);
                int distance = Math.abs(row - goal / columns) + Math.abs(column - goal % columns);
                frontier.add(new int[] {near, aStar ? cost + distance : distance});
            }
        }
        Deque<Integer> path = new ArrayDeque<>();
        for (Integer tile = goal; expanded.contains(tile); tile = parents.get(tile)) path.addFirst(tile);
        for (Collection<Integer> listed : List.of(path, expanded)) {
            out.append(listed.size()).append('\n');
            for (int tile : listed) out.append(tile / columns).append(' ').append(tile % columns).append('\n');
        }
    }

    private static void generate(int width, int height, SplittableRandom random, StringBuilder out) {
        char[][] maze = new char[2 * height + 1][2 * width + 1];
        for (char[] row : maze) Arrays.fill(row, '#');
        maze[2 * random.nextInt(height) + 1][2 * random.nextInt(width) + 1] = '.';
        int[][] exits = new int[maze.length][maze[0].length];
        for (int cell = 0; cell < width * height; cell++) {
            int firstRow = 2 * (cell / width) + 1;
            int firstColumn = 2 * (cell % width) + 1;
            for (int row = firstRow, column = firstColumn; maze[row][column] == '#'; ) {
                exits[row][column] = random.nextInt(STEPS.length);
                int[] step = STEPS[exits[row][column]];
                int nextRow = row + 2 * step[0];
                int nextColumn = column + 2 * step[1];
                if (nextRow < 0 || nextColumn < 0 || nextRow > 2 * height || nextColumn > 2 * width) continue;
                row = nextRow;
                column = nextColumn;
            }
            for (int row = firstRow, column = firstColumn; maze[row][column] == '#'; ) {
                int[] step = STEPS[exits[row][column]];
                maze[row][column] = '.';
                maze[row + step[0]][column + step[1]] = '.';
                row += 2 * step[0];
                column += 2 * step[1];
            }
        }
        for (char[] row : maze) out.append(row).append('\n');
    }
}
