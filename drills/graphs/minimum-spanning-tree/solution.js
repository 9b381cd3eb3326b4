var leastTotalWeight = function (n, edges) {
    const parent = Array.from({ length: n }, (_, node) => node);
    const find = (node) => {
        while (parent[node] !== node) node = parent[node] = parent[parent[node]];
        return node;
    };
    edges.sort((a, b) => a[2] - b[2]);
    let total = 0, groups = n;
    for (const [a, b, weight] of edges) {
        const rootA = find(a), rootB = find(b);
        if (rootA === rootB) continue;
        parent[rootA] = rootB;
        total += weight;
        groups--;
    }
    return groups === 1 ? total : -1;
};
