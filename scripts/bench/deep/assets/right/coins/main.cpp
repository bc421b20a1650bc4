// A right solution of Coins.
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

int main() {
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (std::string& line : board) std::cin >> line;
    std::string commands;
    std::cin >> commands;

    std::set<std::pair<int, int>> taken;
    int y = 0, x = 0;
    for (char command : commands) {
        int toY = y, toX = x;
        switch (command) {
            case 'N': toY--; break;
            case 'S': toY++; break;
            case 'W': toX--; break;
            default: toX++;
        }
        if (toY < 0 || toY >= rows || toX < 0 || toX >= columns) continue;
        if (board[toY][toX] == '#') continue;
        y = toY;
        x = toX;
        if (board[y][x] == 'o') taken.insert({y, x});
    }
    std::cout << y + 1 << ' ' << x + 1 << ' ' << taken.size() << '\n';
}
