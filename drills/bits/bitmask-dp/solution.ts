function countAssignments(allowed: number[][]): number {
    const n = allowed.length, full = (1 << n) - 1;
    const ways = new Array<number>(full + 1).fill(0);
    ways[0] = 1;
    for (let mask = 0; mask < full; mask++) {
        let worker = 0;
        for (let rest = mask; rest > 0; rest &= rest - 1) worker++;
        for (let job = 0; job < n; job++) {
            if (allowed[worker][job] && !(mask & (1 << job))) {
                ways[mask | (1 << job)] += ways[mask];
            }
        }
    }
    return ways[full];
}
