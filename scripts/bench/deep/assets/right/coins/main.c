/* A right solution of Coins. */
#include <stdio.h>

int main(void) {
    char board[8][9], commands[31];
    int rows, columns, row = 0, column = 0, coins = 0;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int r = 0; r < rows; r++) {
        if (scanf("%8s", board[r]) != 1) return 1;
    }
    if (scanf("%30s", commands) != 1) return 1;
    for (const char *command = commands; *command; command++) {
        int r = row + (*command == 'S') - (*command == 'N');
        int c = column + (*command == 'E') - (*command == 'W');
        if (r < 0 || r >= rows || c < 0 || c >= columns || board[r][c] == '#') continue;
        row = r;
        column = c;
        if (board[r][c] == 'o') coins++;
        board[r][c] = '.';
    }
    printf("%d %d %d\n", row + 1, column + 1, coins);
    return 0;
}
