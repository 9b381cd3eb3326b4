package main

func search(nums []int, target int) int {
	return searchFrom(nums, target, 0)
}

func searchFrom(nums []int, target int, offset int) int {
	if len(nums) == 0 {
		return -1
	}
	mid := len(nums) / 2
	if nums[mid] == target {
		return offset + mid
	}
	var goLeft bool
	if nums[0] <= nums[mid] {
		goLeft = nums[0] <= target && target < nums[mid]
	} else {
		goLeft = target < nums[mid] || target >= nums[0]
	}
	if goLeft {
		return searchFrom(nums[:mid], target, offset)
	}
	return searchFrom(nums[mid+1:], target, offset+mid+1)
}
