func maxWindowSum(nums []int, k int) int {
	sum := 0
	for _, value := range nums[:k] {
		sum += value
	}
	best := sum
	for i := k; i < len(nums); i++ {
		sum += nums[i] - nums[i-k]
		best = max(best, sum)
	}
	return best
}
