// O((m·n)²): the visited cells are kept in an array.
function regionSize(grid, row, col) {
    const value = grid[row][col];
    const visited = [];
    const stack = [[row, col]];
    while (stack.length > 0) {
        const [r, c] = stack.pop();
        const key = `${r},${c}`;
        if (r < 0 || r >= grid.length || grid[r][c] !== value || visited.includes(key)) {
            continue;
        }
        visited.push(key);
        stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
    }
    return visited.length;
}
