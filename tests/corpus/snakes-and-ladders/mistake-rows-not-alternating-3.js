function snakesAndLadders(board) {
    const n = board.length;
    const cells = [-1, ...board.reverse().flat()];
    const rolls = new Map([[1, 0]]);
    for (const [at, count] of rolls) {
        for (let s = at + 1; s <= at + 6 && s <= n * n; s++) {
            const to = cells[s] === -1 ? s : cells[s];
            if (!rolls.has(to)) rolls.set(to, count + 1);
        }
    }
    return rolls.get(n * n) ?? -1;
}
