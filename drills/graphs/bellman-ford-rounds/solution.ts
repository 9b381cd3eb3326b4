function leastWithin(n: number, edges: number[][], source: number, k: number): number[] {
    const least = new Array<number>(n).fill(Infinity);
    least[source] = 0;
    for (let round = 0; round < k; round++) {
        const before = [...least];
        for (const [a, b, weight] of edges) least[b] = Math.min(least[b], before[a] + weight);
    }
    return least.map((distance) => (distance === Infinity ? -1 : distance));
}
