function squareToCell(n: number, square: number): number[] {
    const level = Math.floor((square - 1) / n), along = (square - 1) % n;
    const col = level % 2 === 0 ? along : n - 1 - along;
    return [n - 1 - level, col];
}
