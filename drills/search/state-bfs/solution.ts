function fewestStepsThroughWall(grid: number[][], start: number[], goal: number[]): number {
    const seen = grid.map((row) => row.map(() => [false, false]));
    seen[start[0]][start[1]][0] = true;
    const queue = [[...start, 0, 0]];
    for (const [r, c, crossed, steps] of queue) {
        if (r === goal[0] && c === goal[1]) return steps;
        for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (grid[nr]?.[nc] === undefined) continue;
            const walls = crossed + grid[nr][nc];
            if (walls <= 1 && !seen[nr][nc][walls]) {
                seen[nr][nc][walls] = true;
                queue.push([nr, nc, walls, steps + 1]);
            }
        }
    }
    return -1;
}
