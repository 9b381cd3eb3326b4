func countSteps(n int) []int {
	halvings, items, pairs := 0, 0, 0 // O(1): the same work for any n
	for size := n; size > 1; size /= 2 {
		halvings++ // O(log n): the size halves each time
	}
	for i := 0; i < n; i++ {
		items++ // O(n): one loop
	}
	for i := 0; i < n; i++ {
		for j := 0; j < n; j++ {
			pairs++ // O(n²): a loop inside a loop
		}
	}
	return []int{halvings, items, pairs}
}
