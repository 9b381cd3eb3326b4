function diceNeighbours(board: number[][], square: number): number[] {
    const n = board.length;
    const jumpFrom = (landed: number): number => {
        const level = Math.floor((landed - 1) / n), along = (landed - 1) % n;
        return board[n - 1 - level][level % 2 === 0 ? along : n - 1 - along];
    };
    const ends: number[] = [];
    for (let landed = square + 1; landed <= Math.min(square + 6, n * n); landed++) {
        const jump = jumpFrom(landed);
        ends.push(jump === -1 ? landed : jump);
    }
    return ends;
}
