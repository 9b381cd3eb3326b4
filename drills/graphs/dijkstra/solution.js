var leastDistances = function (graph, weights, source) {
    const least = new Array(graph.length).fill(-1);
    const heap = new PriorityQueue((a, b) => a[0] - b[0]);
    heap.enqueue([0, source]);
    while (!heap.isEmpty()) {
        const [distance, node] = heap.dequeue();
        if (least[node] !== -1) continue;
        least[node] = distance;
        graph[node].forEach((next, i) => {
            if (least[next] === -1) heap.enqueue([distance + weights[node][i], next]);
        });
    }
    return least;
};
