/* Peaks: counts the cells of a grid that are higher than each of their four neighbours. */
#include <stdio.h>

int height[102][102];

int main(void) {
  int rows, columns, peaks = 0;
  scanf("%d %d", &rows, &columns);
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= columns; c++) scanf("%d", &height[r][c]);
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= columns; c++) {
      int own = height[r][c];
      if (own > height[r - 1][c] && own > height[r + 1][c] && own > height[r][c - 1] && own > height[r][c + 1]) peaks++;
    }
  printf("Peaks: %d\n", peaks);
  return 0;
}
