func bestRunSums(nums []int) []int {
	sums := make([]int, len(nums))
	ending := 0
	for i, num := range nums {
		ending = max(num, ending+num)
		sums[i] = ending
	}
	return sums
}
