function fewestMoves(start: number, target: number, modulus: number, forbidden: number[]): number {
    const seen = new Set(forbidden);
    if (seen.has(start)) return -1;
    seen.add(start);
    const queue = [[start, 0]];
    for (const [x, moves] of queue) {
        if (x === target) return moves;
        for (const next of [(2 * x) % modulus, (3 * x + 1) % modulus]) {
            if (!seen.has(next)) {
                seen.add(next);
                queue.push([next, moves + 1]);
            }
        }
    }
    return -1;
}
