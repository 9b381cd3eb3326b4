func walkEveryEdge(graph [][]int, start int) []int {
	stack, walk := []int{start}, []int{}
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		if last := len(graph[node]) - 1; last >= 0 {
			stack = append(stack, graph[node][last])
			graph[node] = graph[node][:last]
		} else {
			walk = append(walk, node)
			stack = stack[:len(stack)-1]
		}
	}
	for i, j := 0, len(walk)-1; i < j; i, j = i+1, j-1 {
		walk[i], walk[j] = walk[j], walk[i]
	}
	return walk
}
