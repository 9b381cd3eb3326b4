func packWithout(nums []int, unwanted int) int {
	write := 0
	for _, value := range nums {
		if value != unwanted {
			nums[write] = value
			write++
		}
	}
	return write
}
