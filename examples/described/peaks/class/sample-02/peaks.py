# It counts a cell that is only as high as a neighbour.
rows, columns = map(int, input().split())
grid = {(r, c): int(h) for r in range(rows) for c, h in enumerate(input().split())}


def is_peak(r, c):
    return all(grid[r, c] >= grid.get(near, 0) for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])


print("Peaks:", sum(is_peak(r, c) for r, c in grid))
