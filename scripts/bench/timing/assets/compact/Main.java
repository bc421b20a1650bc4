// A right solution of Insects, as a compact source file of Java 25.

record Cell(int row, int column) {
    Cell after(Move move, int stride) {
        return new Cell(row + stride * move.down, column + stride * move.right);
    }
}

record Move(String name, int down, int right) {}

record Insect(String colour, String kind) {}

// In the order that settles ties.
List<Move> moves = List.of(
        new Move("North", -1, 0), new Move("East", 0, 1), new Move("South", 1, 0), new Move("West", 0, -1),
        new Move("North-East", -1, 1), new Move("South-East", 1, 1), new Move("South-West", 1, -1), new Move("North-West", -1, -1));
Map<Cell, Insect> insects = new LinkedHashMap<>();
Map<Cell, Integer> food = new HashMap<>();
int side;

void require(boolean holds, String message) {
    if (!holds) throw new IllegalArgumentException(message);
}

int readCount(Scanner in, int least, int most, String what) {
    int count = in.nextInt();
    require(count >= least && count <= most, "Invalid " + what);
    return count;
}

boolean isOnBoard(Cell cell) {
    return cell.row >= 1 && cell.row <= side && cell.column >= 1 && cell.column <= side;
}

Cell readCell(Scanner in) {
    Cell cell = new Cell(in.nextInt(), in.nextInt());
    require(isOnBoard(cell), "Invalid entity position");
    return cell;
}

Cell free(Cell cell) {
    require(!insects.containsKey(cell) && !food.containsKey(cell), "Two entities in the same position");
    return cell;
}

void read(Scanner in) {
    side = readCount(in, 4, 1000, "board size");
    int insectCount = readCount(in, 1, 16, "number of insects");
    int foodCount = readCount(in, 1, 200, "number of food points");
    for (int i = 0; i < insectCount; i++) {
        Insect insect = new Insect(in.next(), in.next());
        require(List.of("Red", "Green", "Blue", "Yellow").contains(insect.colour), "Invalid insect color");
        require(List.of("Ant", "Butterfly", "Spider", "Grasshopper").contains(insect.kind), "Invalid insect type");
        Cell cell = readCell(in);
        require(!insects.containsValue(insect), "Duplicate insects");
        insects.put(free(cell), insect);
    }
    for (int i = 0; i < foodCount; i++) {
        int amount = in.nextInt();
        food.put(free(readCell(in)), amount);
    }
}

String takeTurn(Cell start) {
    Insect insect = insects.remove(start);
    int stride = insect.kind.equals("Grasshopper") ? 2 : 1;
    Move best = null;
    int most = -1;
    for (Move move : moves.subList(insect.kind.equals("Spider") ? 4 : 0, List.of("Ant", "Spider").contains(insect.kind) ? 8 : 4)) {
        int visible = 0;
        for (Cell cell = start.after(move, stride); isOnBoard(cell); cell = cell.after(move, stride)) visible += food.getOrDefault(cell, 0);
        if (visible > most) best = move;
        most = Math.max(most, visible);
    }
    int eaten = 0;
    for (Cell cell = start.after(best, stride); isOnBoard(cell); cell = cell.after(best, stride)) {
        if (insects.containsKey(cell) && !insects.get(cell).colour.equals(insect.colour)) break;
        if (food.containsKey(cell)) eaten += food.remove(cell);
    }
    return insect.colour + " " + insect.kind + " " + best.name + " " + eaten + "\n";
}

void main() throws IOException {
    try (Scanner in = new Scanner(new File("input.txt")); PrintStream out = new PrintStream("output.txt")) {
        try {
            read(in);
            for (Cell start : List.copyOf(insects.keySet())) out.print(takeTurn(start));
        } catch (IllegalArgumentException invalid) {
            out.print(invalid.getMessage() + "\n");
        }
    }
}
