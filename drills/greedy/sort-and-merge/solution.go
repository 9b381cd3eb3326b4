func coveredLength(intervals [][]int) int {
	slices.SortFunc(intervals, slices.Compare)
	total, start, end := 0, 0, 0
	for _, interval := range intervals {
		if interval[0] > end {
			total += end - start
			start = interval[0]
		}
		end = max(end, interval[1])
	}
	return total + end - start
}
