func previousSmaller(nums []int) []int {
	nearest := make([]int, len(nums))
	var stack []int
	for i, value := range nums {
		for len(stack) > 0 && nums[stack[len(stack)-1]] >= value {
			stack = stack[:len(stack)-1]
		}
		nearest[i] = -1
		if len(stack) > 0 {
			nearest[i] = stack[len(stack)-1]
		}
		stack = append(stack, i)
	}
	return nearest
}
