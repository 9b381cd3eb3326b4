func hasSubsetSum(nums []int, target int) bool {
	reachable := make([]bool, target+1)
	reachable[0] = true
	for _, num := range nums {
		for sum := target; sum >= num; sum-- {
			reachable[sum] = reachable[sum] || reachable[sum-num]
		}
	}
	return reachable[target]
}
