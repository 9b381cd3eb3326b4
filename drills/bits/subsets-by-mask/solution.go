func subsetSums(nums []int) []int {
	sums := make([]int, 1<<len(nums))
	for mask := range sums {
		for i, num := range nums {
			if mask&(1<<i) != 0 {
				sums[mask] += num
			}
		}
	}
	return sums
}
