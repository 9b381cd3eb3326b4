// O(n²): counts the pairs one by one.
package main

func countPairsBelow(nums []int, bound int) int {
	count := 0
	for i := range nums {
		for j := i + 1; j < len(nums) && nums[i]+nums[j] < bound; j++ {
			count++
		}
	}
	return count
}
