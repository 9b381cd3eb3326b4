function cheapestCrossing(grid: number[][]): number {
    const rows = grid.length, cols = grid[0].length;
    const best = grid.map((row) => row.map(() => Infinity));
    best[0][0] = 0;
    // Two stacks make the deque. All the cells in one cost the same, so their order is free.
    let front = [[0, 0]], back: number[][] = [];
    while (front.length > 0) {
        const [r, c] = front.pop()!;
        if (r === rows - 1 && c === cols - 1) break;
        for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            const cost = best[r][c] + grid[nr][nc];
            if (cost < best[nr][nc]) {
                best[nr][nc] = cost;
                (grid[nr][nc] === 0 ? front : back).push([nr, nc]);
            }
        }
        if (front.length === 0) [front, back] = [back, []];
    }
    return best[rows - 1][cols - 1];
}
