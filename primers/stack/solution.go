func leftAfterPairs(nums []int) int {
	stack := []int{} // a slice, whose last item is the top
	for _, num := range nums {
		if len(stack) > 0 && stack[len(stack)-1] == num { // peek
			stack = stack[:len(stack)-1] // pop
		} else {
			stack = append(stack, num) // push
		}
	}
	return len(stack) // size
}
