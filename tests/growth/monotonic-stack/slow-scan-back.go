// O(n²): scans back from each index.
package main

func previousSmaller(nums []int) []int {
	answer := make([]int, len(nums))
	for i, num := range nums {
		j := i - 1
		for j >= 0 && nums[j] >= num {
			j--
		}
		answer[i] = j
	}
	return answer
}
