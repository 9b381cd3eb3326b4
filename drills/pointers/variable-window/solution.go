func longestRunWithin(nums []int, limit int) int {
	left, sum, best := 0, 0, 0
	for right, value := range nums {
		sum += value
		for sum > limit {
			sum -= nums[left]
			left++
		}
		best = max(best, right-left+1)
	}
	return best
}
