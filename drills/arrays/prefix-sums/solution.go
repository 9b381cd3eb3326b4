func rangeSums(nums []int, ranges [][]int) []int {
	before := make([]int, len(nums)+1)
	for i, num := range nums {
		before[i+1] = before[i] + num
	}
	sums := make([]int, len(ranges))
	for i, r := range ranges {
		sums[i] = before[r[1]+1] - before[r[0]]
	}
	return sums
}
