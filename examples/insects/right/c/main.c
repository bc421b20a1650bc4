/* A right solution of Insects. */
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 1000, MAX_INSECTS = 16, MAX_FOOD = 200 };
enum { ANT, BUTTERFLY, SPIDER, GRASSHOPPER };

static const char *const COLOURS[] = {"Red", "Green", "Blue", "Yellow"};
static const char *const TYPES[] = {"Ant", "Butterfly", "Spider", "Grasshopper"};
/* In the order that settles ties. */
static const char *const DIRECTIONS[] = {"North",      "East",       "South",      "West",
                                         "North-East", "South-East", "South-West", "North-West"};
static const int DOWN[] = {-1, 0, 1, 0, -1, 1, 1, -1};
static const int RIGHT[] = {0, 1, 0, -1, 1, 1, -1, -1};

static struct insect {
    int colour, type, row, column;
} insects[MAX_INSECTS];
static int side, insect_count;
/* 0 is an empty cell, a positive number is food, and -1 - colour is an insect. */
static int grid[MAX_SIDE + 1][MAX_SIDE + 1];

static int read_number(FILE *in) {
    int number;
    return fscanf(in, "%d", &number) == 1 ? number : 0;
}

/* The place of the next word among four names, or -1. */
static int read_name(FILE *in, const char *const names[]) {
    char word[64];
    if (fscanf(in, "%63s", word) != 1) return -1;
    for (int i = 0; i < 4; i++) {
        if (strcmp(word, names[i]) == 0) return i;
    }
    return -1;
}

static int on_board(int row, int column) {
    return row >= 1 && row <= side && column >= 1 && column <= side;
}

/* Returns the first error, or NULL. */
static const char *read_game(FILE *in) {
    side = read_number(in);
    if (side < 4 || side > MAX_SIDE) return "Invalid board size";
    insect_count = read_number(in);
    if (insect_count < 1 || insect_count > MAX_INSECTS) return "Invalid number of insects";
    int food_count = read_number(in);
    if (food_count < 1 || food_count > MAX_FOOD) return "Invalid number of food points";

    int seen[4][4] = {{0}};
    for (struct insect *it = insects; it < insects + insect_count; it++) {
        if ((it->colour = read_name(in, COLOURS)) < 0) return "Invalid insect color";
        if ((it->type = read_name(in, TYPES)) < 0) return "Invalid insect type";
        it->row = read_number(in);
        it->column = read_number(in);
        if (!on_board(it->row, it->column)) return "Invalid entity position";
        if (seen[it->colour][it->type]++) return "Duplicate insects";
        if (grid[it->row][it->column]) return "Two entities in the same position";
        grid[it->row][it->column] = -1 - it->colour;
    }
    while (food_count--) {
        int amount = read_number(in);
        int row = read_number(in);
        int column = read_number(in);
        if (!on_board(row, column)) return "Invalid entity position";
        if (grid[row][column]) return "Two entities in the same position";
        grid[row][column] = amount;
    }
    return NULL;
}

/* The food in one direction: all that is in sight, or, when moving, what is eaten. */
static long long walk(const struct insect *it, int direction, int moving) {
    int stride = it->type == GRASSHOPPER ? 2 : 1;
    int down = DOWN[direction] * stride, right = RIGHT[direction] * stride;
    long long sum = 0;
    for (int row = it->row + down, column = it->column + right; on_board(row, column); row += down, column += right) {
        int *cell = &grid[row][column];
        if (moving && *cell < 0 && *cell != -1 - it->colour) break;
        if (*cell > 0) {
            sum += *cell;
            if (moving) *cell = 0;
        }
    }
    return sum;
}

static void take_turn(const struct insect *it, FILE *out) {
    int best = it->type == SPIDER ? 4 : 0;
    int end = it->type == ANT ? 8 : best + 4;
    for (int direction = best + 1; direction < end; direction++) {
        if (walk(it, direction, 0) > walk(it, best, 0)) best = direction;
    }
    grid[it->row][it->column] = 0;
    fprintf(out, "%s %s %s %lld\n", COLOURS[it->colour], TYPES[it->type], DIRECTIONS[best], walk(it, best, 1));
}

int main(void) {
    /* A contest judge offers no input.txt, and uses the standard streams. */
    FILE *in = fopen("input.txt", "r");
    FILE *out = in ? fopen("output.txt", "w") : stdout;
    if (!out) return 1;
    const char *error = read_game(in ? in : stdin);
    if (error) {
        fprintf(out, "%s\n", error);
    } else {
        for (int i = 0; i < insect_count; i++) take_turn(&insects[i], out);
    }
    return fclose(out) != 0;
}
