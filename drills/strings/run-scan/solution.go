func findRuns(s string) [][]int {
	runs := [][]int{}
	start := 0
	for start < len(s) {
		end := start
		for end < len(s) && s[end] == s[start] {
			end++
		}
		runs = append(runs, []int{start, end - start})
		start = end
	}
	return runs
}
