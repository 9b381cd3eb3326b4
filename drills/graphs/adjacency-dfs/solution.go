func depthFirstOrder(graph [][]int, start int) []int {
	seen := make([]bool, len(graph))
	var order []int
	var visit func(node int)
	visit = func(node int) {
		seen[node] = true
		order = append(order, node)
		for _, next := range graph[node] {
			if !seen[next] {
				visit(next)
			}
		}
	}
	visit(start)
	return order
}
