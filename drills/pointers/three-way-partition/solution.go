func partitionAround(nums []int, pivot int) []int {
	low, read, high := 0, 0, len(nums)-1
	for read <= high {
		if nums[read] < pivot {
			nums[low], nums[read] = nums[read], nums[low]
			low++
			read++
		} else if nums[read] > pivot {
			nums[high], nums[read] = nums[read], nums[high]
			high--
		} else {
			read++
		}
	}
	return []int{low, read - low}
}
