// A right solution of Insects.
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

struct Direction {
    std::string name;
    int down, right;
};

struct Insect {
    std::string colour, type;
    Cell start;
};

// In the order that settles ties.
const std::vector<Direction> DIRECTIONS = {
    {"North", -1, 0},      {"East", 0, 1},       {"South", 1, 0},       {"West", 0, -1},
    {"North-East", -1, 1}, {"South-East", 1, 1}, {"South-West", 1, -1}, {"North-West", -1, -1}};
const std::set<std::string> COLOURS = {"Red", "Green", "Blue", "Yellow"};
const std::set<std::string> TYPES = {"Ant", "Butterfly", "Spider", "Grasshopper"};

void require(bool condition, const char* message) {
    if (!condition) throw std::invalid_argument(message);
}

class Game {
public:
    explicit Game(std::istream& in) {
        int insectCount = 0, foodCount = 0;
        in >> side >> insectCount >> foodCount;
        require(side >= 4 && side <= 1000, "Invalid board size");
        require(insectCount >= 1 && insectCount <= 16, "Invalid number of insects");
        require(foodCount >= 1 && foodCount <= 200, "Invalid number of food points");
        while (insectCount--) readInsect(in);
        while (foodCount--) readFood(in);
    }

    void play(std::ostream& out) {
        for (const Insect& insect : insects) {
            const Direction& direction = choose(insect);
            out << insect.colour << ' ' << insect.type << ' ' << direction.name << ' '
                << travel(insect, direction) << '\n';
        }
    }

private:
    int side = 0;
    std::vector<Insect> insects;
    std::map<Cell, std::string> colourAt;
    std::map<Cell, long long> foodAt;

    bool onBoard(Cell cell) const {
        return cell.first >= 1 && cell.first <= side && cell.second >= 1 && cell.second <= side;
    }

    void requireFree(Cell cell) const {
        require(!colourAt.count(cell) && !foodAt.count(cell), "Two entities in the same position");
    }

    void readInsect(std::istream& in) {
        Insect insect;
        in >> insect.colour >> insect.type >> insect.start.first >> insect.start.second;
        require(COLOURS.count(insect.colour), "Invalid insect color");
        require(TYPES.count(insect.type), "Invalid insect type");
        require(onBoard(insect.start), "Invalid entity position");
        for (const Insect& other : insects) {
            require(other.colour != insect.colour || other.type != insect.type, "Duplicate insects");
        }
        requireFree(insect.start);
        colourAt[insect.start] = insect.colour;
        insects.push_back(insect);
    }

    void readFood(std::istream& in) {
        long long amount = 0;
        Cell cell;
        in >> amount >> cell.first >> cell.second;
        require(onBoard(cell), "Invalid entity position");
        requireFree(cell);
        foodAt[cell] = amount;
    }

    std::vector<Cell> path(const Insect& insect, const Direction& direction) const {
        const int stride = insect.type == "Grasshopper" ? 2 : 1;
        std::vector<Cell> cells;
        for (int far = stride;; far += stride) {
            const Cell cell(insect.start.first + direction.down * far, insect.start.second + direction.right * far);
            if (!onBoard(cell)) return cells;
            cells.push_back(cell);
        }
    }

    const Direction& choose(const Insect& insect) const {
        const Direction* best = nullptr;
        long long most = -1;
        for (const Direction& direction : DIRECTIONS) {
            const bool diagonal = direction.down != 0 && direction.right != 0;
            if (insect.type != "Ant" && diagonal != (insect.type == "Spider")) continue;
            long long sum = 0;
            for (Cell cell : path(insect, direction)) {
                if (foodAt.count(cell)) sum += foodAt.at(cell);
            }
            if (sum > most) {
                most = sum;
                best = &direction;
            }
        }
        return *best;
    }

    long long travel(const Insect& insect, const Direction& direction) {
        colourAt.erase(insect.start);
        long long eaten = 0;
        for (Cell cell : path(insect, direction)) {
            if (colourAt.count(cell) && colourAt.at(cell) != insect.colour) break;
            if (foodAt.count(cell)) eaten += foodAt.at(cell);
            foodAt.erase(cell);
        }
        return eaten;
    }
};

void solve(std::istream& in, std::ostream& out) {
    try {
        Game(in).play(out);
    } catch (const std::invalid_argument& error) {
        out << error.what() << '\n';
    }
}

int main() {
    // A contest judge offers no input.txt, and uses the standard streams.
    std::ifstream input("input.txt");
    if (input) {
        std::ofstream output("output.txt");
        solve(input, output);
    } else {
        solve(std::cin, std::cout);
    }
}
