// O(E² log E): sorts the queue before each removal.
function leastDistances(graph, weights, source) {
    const dist = new Array(graph.length).fill(-1);
    const queue = [[0, source]];
    while (queue.length > 0) {
        queue.sort((a, b) => a[0] - b[0]);
        const [distance, node] = queue.shift();
        if (dist[node] !== -1) {
            continue;
        }
        dist[node] = distance;
        graph[node].forEach((next, j) => {
            if (dist[next] === -1) {
                queue.push([distance + weights[node][j], next]);
            }
        });
    }
    return dist;
}
