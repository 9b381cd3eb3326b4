func orOfOthers(nums []int) []int {
	others := make([]int, len(nums))
	before, after := 0, 0
	for i, num := range nums {
		others[i] = before
		before |= num
	}
	for i := len(nums) - 1; i >= 0; i-- {
		others[i] |= after
		after |= nums[i]
	}
	return others
}
