func ascendingSelections(n int, k int) [][]int {
	var all [][]int
	var decide func(next int, chosen []int)
	decide = func(next int, chosen []int) {
		if len(chosen) == k {
			all = append(all, slices.Clone(chosen))
		} else if n-next+1 >= k-len(chosen) {
			decide(next+1, append(chosen, next))
			decide(next+1, chosen)
		}
	}
	decide(1, nil)
	return all
}
