function snakesAndLadders(board) {
    const n = board.length;
    const cells = [-1, ...board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row))];
    const land = (s, fuel) => (cells[s] === -1 || fuel === 0 ? s : land(cells[s], fuel - 1));
    const rolls = new Map([[1, 0]]);
    for (const [at, count] of rolls) {
        for (let s = at + 1; s <= at + 6 && s <= n * n; s++) {
            const to = land(s, n * n);
            if (!rolls.has(to)) rolls.set(to, count + 1);
        }
    }
    return rolls.get(n * n) ?? -1;
}
