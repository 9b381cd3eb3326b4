// O(2^n): takes or skips each value with no memo.
package main

func hasSubsetSum(nums []int, target int) bool {
	if target == 0 {
		return true
	}
	if target < 0 || len(nums) == 0 {
		return false
	}
	return hasSubsetSum(nums[1:], target-nums[0]) || hasSubsetSum(nums[1:], target)
}
