var leastWithin = function (n, edges, source, k) {
    const least = new Array(n).fill(Infinity);
    least[source] = 0;
    for (let round = 0; round < k; round++) {
        const before = [...least];
        for (const [a, b, weight] of edges) least[b] = Math.min(least[b], before[a] + weight);
    }
    return least.map((distance) => (distance === Infinity ? -1 : distance));
};
