func countInversions(nums []int) int {
	if len(nums) < 2 {
		return 0
	}
	middle := len(nums) / 2
	left, right := slices.Clone(nums[:middle]), slices.Clone(nums[middle:])
	count := countInversions(left) + countInversions(right)

	// The calls have sorted both halves. Merging them sorts nums for the caller.
	i, j := 0, 0
	for out := range nums {
		if j == len(right) || (i < len(left) && left[i] <= right[j]) {
			nums[out] = left[i]
			i++
		} else {
			nums[out] = right[j]
			j++
			count += len(left) - i
		}
	}
	return count
}
