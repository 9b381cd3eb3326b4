func complementSeen(nums []int, target int) []bool {
	seen := map[int]bool{}
	found := make([]bool, len(nums))
	for i, num := range nums {
		found[i] = seen[target-num]
		seen[num] = true
	}
	return found
}
