function countWalks(grid: number[][], row: number, col: number, k: number): number {
    if (grid[row]?.[col] !== 0) return 0;
    if (k === 0) return 1;
    grid[row][col] = 1;
    let count = 0;
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
        count += countWalks(grid, row + dr, col + dc, k - 1);
    }
    grid[row][col] = 0;
    return count;
}
