func letterCounts(s string) []int {
	counts := make([]int, 26)
	for _, letter := range s {
		counts[letter-'a']++
	}
	return counts
}
