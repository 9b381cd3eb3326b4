func lastCard(n int) int {
	queue := []int{}
	for card := 1; card <= n; card++ {
		queue = append(queue, card) // push at the back
	}
	for len(queue) > 1 { // size
		queue = queue[1:]               // pop from the front: O(1), as no item moves
		card := queue[0]                // peek at the front
		queue = append(queue[1:], card) // pop, then push
	}
	return queue[0]
}
