func leastWithin(n int, edges [][]int, source int, k int) []int {
	const far = 1_000_000_000
	least, before := make([]int, n), make([]int, n)
	for node := range least {
		least[node] = far
	}
	least[source] = 0
	for round := 0; round < k; round++ {
		copy(before, least)
		for _, edge := range edges {
			if offer := before[edge[0]] + edge[2]; offer < least[edge[1]] {
				least[edge[1]] = offer
			}
		}
	}
	for node := range least {
		if least[node] == far {
			least[node] = -1
		}
	}
	return least
}
