func leastTotalWeight(n int, edges [][]int) int {
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	find := func(node int) int {
		for parent[node] != node {
			parent[node] = parent[parent[node]]
			node = parent[node]
		}
		return node
	}
	sort.Slice(edges, func(i, j int) bool { return edges[i][2] < edges[j][2] })
	total, groups := 0, n
	for _, edge := range edges {
		if a, b := find(edge[0]), find(edge[1]); a != b {
			parent[a] = b
			total += edge[2]
			groups--
		}
	}
	if groups > 1 {
		return -1
	}
	return total
}
