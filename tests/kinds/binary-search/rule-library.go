package main

import "slices"

func search(nums []int, target int) int {
	if at, found := slices.BinarySearch(nums, target); found {
		return at
	}
	return -1
}
