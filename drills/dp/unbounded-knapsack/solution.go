func canFillExactly(sizes []int, target int) bool {
	reachable := make([]bool, target+1)
	reachable[0] = true
	for _, size := range sizes {
		for total := size; total <= target; total++ {
			reachable[total] = reachable[total] || reachable[total-size]
		}
	}
	return reachable[target]
}
