func shortestPathLength(graph [][]int) int {
	type state struct{ node, visited, steps int }
	n := len(graph)
	everyone := 1<<n - 1
	seen := make([][]bool, n)
	var queue []state
	for node := range graph {
		seen[node] = make([]bool, 1<<n)
		seen[node][1<<node] = true
		queue = append(queue, state{node, 1 << node, 0})
	}

	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.visited == everyone {
			return at.steps
		}
		for _, next := range graph[at.node] {
			if mask := at.visited | 1<<next; !seen[next][mask] {
				seen[next][mask] = true
				queue = append(queue, state{next, mask, at.steps + 1})
			}
		}
	}
	return -1
}
