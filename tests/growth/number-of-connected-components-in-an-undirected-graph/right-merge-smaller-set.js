var countComponents = function(n, edges) {
    const pieceOf = Array.from({ length: n }, (_, node) => new Set([node]));
    for (const [a, b] of edges) {
        let small = pieceOf[a];
        let large = pieceOf[b];
        if (small === large) {
            continue;
        }
        if (small.size > large.size) {
            [small, large] = [large, small];
        }
        for (const node of small) {
            large.add(node);
            pieceOf[node] = large;
        }
    }
    return new Set(pieceOf).size;
};
