package main

func lowerBound(nums []int, target int) int {
	at := 0
	for at < len(nums) && nums[at] < target {
		at++
	}
	return at
}
