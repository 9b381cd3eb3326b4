function depthFirstOrder(graph: number[][], start: number): number[] {
    // A Set keeps the order of insertion, so it is the record too.
    const seen = new Set<number>();
    const visit = (node: number): void => {
        seen.add(node);
        for (const next of graph[node]) {
            if (!seen.has(next)) visit(next);
        }
    };
    visit(start);
    return [...seen];
}
