function regionSize(grid: number[][], row: number, col: number): number {
    const value = grid[row][col];
    grid[row][col] = -1;
    const stack = [[row, col]];
    let size = 0;
    while (stack.length > 0) {
        const [r, c] = stack.pop()!;
        size++;
        for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (grid[nr]?.[nc] === value) {
                grid[nr][nc] = -1;
                stack.push([nr, nc]);
            }
        }
    }
    return size;
}
