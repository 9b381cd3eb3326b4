function addInto(amount: number, grid: number[][]): void {
    grid.forEach((row, index) => (grid[index] = row.map((value) => value + amount)));
}
