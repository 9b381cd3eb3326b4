function gridNeighbours(rows: number, cols: number, row: number, col: number): number[][] {
    return [[-1, 0], [1, 0], [0, -1], [0, 1]]
        .map(([dr, dc]) => [row + dr, col + dc])
        .filter(([r, c]) => 0 <= r && r < rows && 0 <= c && c < cols);
}
