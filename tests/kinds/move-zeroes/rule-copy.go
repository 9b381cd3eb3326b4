package main

func moveZeroes(nums []int) {
	kept := []int{}
	for _, num := range nums {
		if num != 0 {
			kept = append(kept, num)
		}
	}
	clear(nums[copy(nums, kept):])
}
