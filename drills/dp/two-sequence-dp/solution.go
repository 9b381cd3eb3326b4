func longestCommonRun(a string, b string) int {
	longest := 0
	previous := make([]int, len(b)+1)
	for _, x := range a {
		row := make([]int, len(b)+1)
		for j, y := range b {
			if x == y {
				row[j+1] = previous[j] + 1
				longest = max(longest, row[j+1])
			}
		}
		previous = row
	}
	return longest
}
