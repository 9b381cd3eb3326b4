function stepsToNearest(grid: number[][], sources: number[][]): number[][] {
    const steps = grid.map((row) => row.map(() => -1));
    for (const [r, c] of sources) steps[r][c] = 0;
    const queue = [...sources];
    for (const [r, c] of queue) {
        for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (grid[nr]?.[nc] === 0 && steps[nr][nc] < 0) {
                steps[nr][nc] = steps[r][c] + 1;
                queue.push([nr, nc]);
            }
        }
    }
    return steps;
}
