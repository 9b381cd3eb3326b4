func reverseRanges(nums []int, ranges [][]int) {
	for _, ends := range ranges {
		for left, right := ends[0], ends[1]; left < right; left, right = left+1, right-1 {
			nums[left], nums[right] = nums[right], nums[left]
		}
	}
}
