func placeValues(nums []int) {
	for i := range nums {
		for nums[i] >= 1 && nums[i] <= len(nums) && nums[nums[i]-1] != nums[i] {
			home := nums[i] - 1
			nums[i], nums[home] = nums[home], nums[i]
		}
	}
	for i := range nums {
		if nums[i] != i+1 {
			nums[i] = 0
		}
	}
}
