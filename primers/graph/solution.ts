function largestNeighbour(n: number, edges: number[][], node: number): number {
    // An empty list for each node.
    const neighbours: number[][] = Array.from({ length: n }, () => []);
    for (const [a, b] of edges) {
        neighbours[a].push(b); // add the edge from a to b
        neighbours[b].push(a); // and back, as it is undirected
    }
    let largest = -1;
    for (const other of neighbours[node]) { // visit one node's neighbours
        largest = Math.max(largest, other);
    }
    return largest;
}
