func nextRowTotals(above []int, cost []int) []int {
	row := slices.Clone(above)
	row[0] += cost[0]
	for c := 1; c < len(row); c++ {
		row[c] = cost[c] + min(row[c], row[c-1])
	}
	return row
}
