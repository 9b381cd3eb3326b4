func countByBit(nums []int) []int {
	counts := make([]int, 32)
	for bit := range counts {
		for _, num := range nums {
			counts[bit] += (num >> bit) & 1
		}
	}
	return counts
}
