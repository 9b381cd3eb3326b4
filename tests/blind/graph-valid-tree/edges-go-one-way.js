var validTree = function (n, edges) {
  if (edges.length !== n - 1) return false;
  const graph = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    graph[a].push(b);
  }
  const seen = new Set([0]);
  const stack = [0];
  while (stack.length) {
    for (const next of graph[stack.pop()]) {
      if (!seen.has(next)) {
        seen.add(next);
        stack.push(next);
      }
    }
  }
  return seen.size === n;
};
