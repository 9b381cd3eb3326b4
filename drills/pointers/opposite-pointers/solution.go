func countPairsBelow(nums []int, bound int) int {
	count := 0
	for left, right := 0, len(nums)-1; left < right; {
		if nums[left]+nums[right] < bound {
			count += right - left
			left++
		} else {
			right--
		}
	}
	return count
}
