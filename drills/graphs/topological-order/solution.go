func topologicalOrder(graph [][]int) []int {
	waiting := make([]int, len(graph))
	for _, neighbours := range graph {
		for _, next := range neighbours {
			waiting[next]++
		}
	}
	var order []int
	for node, count := range waiting {
		if count == 0 {
			order = append(order, node)
		}
	}
	// The order is its own queue.
	for head := 0; head < len(order); head++ {
		for _, next := range graph[order[head]] {
			waiting[next]--
			if waiting[next] == 0 {
				order = append(order, next)
			}
		}
	}
	return order
}
