function longestPaths(graph: number[][]): number[] {
    const longest = new Array<number>(graph.length).fill(-1);
    function solve(node: number): number {
        if (longest[node] === -1) {
            let best = 0;
            for (const next of graph[node]) best = Math.max(best, 1 + solve(next));
            longest[node] = best;
        }
        return longest[node];
    }
    for (let node = 0; node < graph.length; node++) solve(node);
    return longest;
}
