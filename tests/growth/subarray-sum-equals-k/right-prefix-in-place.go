package main

func subarraySum(nums []int, k int) int {
	for i := 1; i < len(nums); i++ {
		nums[i] += nums[i-1]
	}
	seen := map[int]int{0: 1}
	count := 0
	for _, sum := range nums {
		count += seen[sum-k]
		seen[sum]++
	}
	return count
}
