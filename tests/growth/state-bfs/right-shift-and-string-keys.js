var fewestStepsThroughWall = function(grid, start, goal) {
    const queue = [{ r: start[0], c: start[1], walls: 0, steps: 0 }];
    const seen = new Set([`${start[0]},${start[1]},0`]);
    while (queue.length > 0) {
        const { r, c, walls, steps } = queue.shift();
        if (r === goal[0] && c === goal[1]) {
            return steps;
        }
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (nr < 0 || nr >= grid.length || nc < 0 || nc >= grid[0].length) {
                continue;
            }
            const used = walls + grid[nr][nc];
            const key = `${nr},${nc},${used}`;
            if (used <= 1 && !seen.has(key)) {
                seen.add(key);
                queue.push({ r: nr, c: nc, walls: used, steps: steps + 1 });
            }
        }
    }
    return -1;
};
