func distinctSelections(nums []int, k int) [][]int {
	slices.Sort(nums)
	var all [][]int
	var extend func(start int, chosen []int)
	extend = func(start int, chosen []int) {
		missing := k - len(chosen)
		if missing == 0 {
			all = append(all, slices.Clone(chosen))
			return
		}
		for i := start; i+missing <= len(nums); i++ {
			if i > start && nums[i] == nums[i-1] {
				continue
			}
			extend(i+1, append(chosen, nums[i]))
		}
	}
	extend(0, nil)
	return all
}
