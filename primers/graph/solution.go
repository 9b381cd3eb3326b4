func largestNeighbour(n int, edges [][]int, node int) int {
	neighbours := make([][]int, n) // an empty list for each node
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b) // add the edge a to b
		neighbours[b] = append(neighbours[b], a) // and back: undirected
	}
	largest := -1
	for _, other := range neighbours[node] { // visit one node's neighbours
		largest = max(largest, other)
	}
	return largest
}
