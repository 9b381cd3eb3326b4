const distancesFrom = (grid, row, col) => {
    const dist = grid.map((line) => line.map(() => Infinity));
    const queue = [[row, col]];
    dist[row][col] = 0;
    while (queue.length) {
        const [r, c] = queue.shift();
        for (const [x, y] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (grid[x]?.[y] < 2 && dist[x][y] === Infinity) {
                dist[x][y] = dist[r][c] + 1;
                queue.push([x, y]);
            }
        }
    }
    return dist.flat();
};

const shortestDistance = (grid) => {
    let sums = grid.flat().map((cell) => (cell === 0 ? 0 : Infinity));
    grid.forEach((line, r) => line.forEach((cell, c) => {
        if (cell !== 1) return;
        const dist = distancesFrom(grid, r, c);
        sums = sums.map((sum, i) => sum + dist[i]);
    }));
    const best = Math.min(...sums);
    return best === Infinity ? -1 : best;
};
