func leastJoinCost(piles []int) int {
	n := len(piles)
	before := make([]int, n+1)
	cost := make([][]int, n)
	for i, pile := range piles {
		before[i+1] = before[i] + pile
		cost[i] = make([]int, n)
	}
	for length := 2; length <= n; length++ {
		for left := 0; left+length <= n; left++ {
			right, best := left+length-1, math.MaxInt
			for cut := left; cut < right; cut++ {
				best = min(best, cost[left][cut]+cost[cut+1][right])
			}
			cost[left][right] = best + before[right+1] - before[left]
		}
	}
	return cost[0][n-1]
}
