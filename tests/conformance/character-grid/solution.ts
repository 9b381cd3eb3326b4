function transposeLetters(grid: string[][]): string[][] {
    return grid[0].map((_, column) => grid.map((row) => row[column]));
}
