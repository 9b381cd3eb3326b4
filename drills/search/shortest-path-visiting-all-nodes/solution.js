function shortestPathLength(graph) {
  const everyone = (1 << graph.length) - 1;
  const seen = graph.map((_, node) => new Set([1 << node]));
  const queue = graph.map((_, node) => [node, 1 << node, 0]);
  // The loop also reaches what is pushed while it runs.
  for (const [node, visited, steps] of queue) {
    if (visited === everyone) return steps;
    for (const next of graph[node]) {
      const mask = visited | (1 << next);
      if (!seen[next].has(mask)) {
        seen[next].add(mask);
        queue.push([next, mask, steps + 1]);
      }
    }
  }
  return -1;
}
