function construct(grid: number[][]): _Node | null {
    const [a, b, c, d] = grid.flat().map((cell) => new _Node(cell === 1, true));
    return grid.length === 1 ? a : new _Node(false, false, a, b, c, d);
}
