// O((m·n)²): scans the whole grid each minute.
function orangesRotting(grid) {
    const isRotten = (r, c) => r >= 0 && r < grid.length && grid[r][c] === 2;
    const touchesRotten = (r, c) =>
        isRotten(r - 1, c) || isRotten(r + 1, c) || isRotten(r, c - 1) || isRotten(r, c + 1);
    let minutes = 0;
    while (grid.some((row) => row.includes(1))) {
        const turning = [];
        for (let r = 0; r < grid.length; r++) {
            for (let c = 0; c < grid[r].length; c++) {
                if (grid[r][c] === 1 && touchesRotten(r, c)) {
                    turning.push([r, c]);
                }
            }
        }
        if (turning.length === 0) {
            return -1;
        }
        for (const [r, c] of turning) {
            grid[r][c] = 2;
        }
        minutes++;
    }
    return minutes;
}
