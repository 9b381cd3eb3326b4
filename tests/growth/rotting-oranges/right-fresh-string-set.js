var orangesRotting = function(grid) {
    const fresh = new Set();
    let rotten = [];
    grid.forEach((row, r) => {
        row.forEach((cell, c) => {
            if (cell === 1) {
                fresh.add(`${r},${c}`);
            } else if (cell === 2) {
                rotten.push([r, c]);
            }
        });
    });
    let minutes = 0;
    while (fresh.size > 0 && rotten.length > 0) {
        rotten = rotten
            .flatMap(([r, c]) => [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
            .filter((cell) => fresh.delete(cell.join(",")));
        minutes++;
    }
    return fresh.size > 0 ? -1 : minutes;
};
