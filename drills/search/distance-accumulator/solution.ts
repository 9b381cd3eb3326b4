function accumulateDistances(
    grid: number[][],
    sources: number[][],
    total: number[][],
    reached: number[][],
): void {
    for (const source of sources) {
        const steps = grid.map((row) => row.map(() => -1));
        steps[source[0]][source[1]] = 0;
        const queue = [source];
        for (const [r, c] of queue) {
            total[r][c] += steps[r][c];
            reached[r][c]++;
            for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
                if (grid[nr]?.[nc] === 0 && steps[nr][nc] < 0) {
                    steps[nr][nc] = steps[r][c] + 1;
                    queue.push([nr, nc]);
                }
            }
        }
    }
}
