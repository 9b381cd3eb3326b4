var stepsToNearest = function(grid, sources) {
    const steps = grid.map((row) => row.map(() => -1));
    let frontier = sources;
    for (let distance = 0; frontier.length > 0; distance++) {
        frontier = frontier.flatMap(([r, c]) => {
            if (grid[r]?.[c] !== 0 || steps[r][c] !== -1) {
                return [];
            }
            steps[r][c] = distance;
            return [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]];
        });
    }
    return steps;
};
