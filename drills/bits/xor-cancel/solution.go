func oddOneOut(nums []int) int {
	odd := 0
	for _, num := range nums {
		odd ^= num
	}
	return odd
}
