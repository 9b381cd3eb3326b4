function fewestSteps(grid: number[][], start: number[], goal: number[]): number {
    const steps = grid.map((row) => row.map(() => -1));
    steps[start[0]][start[1]] = 0;
    const queue = [start];
    // The loop also meets what is pushed on the way, so no slow shift() is needed.
    for (const [r, c] of queue) {
        if (r === goal[0] && c === goal[1]) return steps[r][c];
        for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (grid[nr]?.[nc] === 0 && steps[nr][nc] < 0) {
                steps[nr][nc] = steps[r][c] + 1;
                queue.push([nr, nc]);
            }
        }
    }
    return -1;
}
