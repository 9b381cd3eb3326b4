function topologicalOrder(graph: number[][]): number[] {
    const waiting = new Array<number>(graph.length).fill(0);
    for (const next of graph.flat()) waiting[next]++;
    const order = [...graph.keys()].filter((node) => waiting[node] === 0);
    // The order is its own queue: the loop also meets the nodes pushed during it.
    for (const node of order) {
        for (const next of graph[node]) {
            if (--waiting[next] === 0) order.push(next);
        }
    }
    return order;
}
