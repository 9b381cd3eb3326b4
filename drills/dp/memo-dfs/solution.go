func longestPaths(graph [][]int) []int {
	longest := make([]int, len(graph))
	for node := range longest {
		longest[node] = -1
	}
	var solve func(node int) int
	solve = func(node int) int {
		if longest[node] == -1 {
			best := 0
			for _, next := range graph[node] {
				best = max(best, 1+solve(next))
			}
			longest[node] = best
		}
		return longest[node]
	}
	for node := range graph {
		solve(node)
	}
	return longest
}
