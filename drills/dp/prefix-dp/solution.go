func cheapestTotals(cost []int) []int {
	best := slices.Clone(cost)
	for i := 1; i < len(cost); i++ {
		if i == 1 {
			best[i] += best[0]
		} else {
			best[i] += min(best[i-1], best[i-2])
		}
	}
	return best
}
