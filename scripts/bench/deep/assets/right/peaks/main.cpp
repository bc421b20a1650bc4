// A right solution of Peaks.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::vector<int>> land(rows + 2, std::vector<int>(columns + 2));
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= columns; c++) std::cin >> land[r][c];
    }
    std::size_t total = 0;
    for (int r = 1; r <= rows; r++) {
        std::vector<int> found;
        for (int c = 1; c <= columns; c++) {
            const int around = std::max({land[r - 1][c], land[r + 1][c], land[r][c - 1], land[r][c + 1]});
            if (land[r][c] > around) found.push_back(c);
        }
        total += found.size();
    }
    std::cout << "Peaks: " << total << '\n';
}
