var depthFirstOrder = function (graph, start) {
    // A Set keeps the order of insertion, so it is the record too.
    const seen = new Set();
    const visit = (node) => {
        seen.add(node);
        for (const next of graph[node]) {
            if (!seen.has(next)) visit(next);
        }
    };
    visit(start);
    return [...seen];
};
