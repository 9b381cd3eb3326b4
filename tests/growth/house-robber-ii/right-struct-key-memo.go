package main

type span struct {
	from, to int
}

func rob(nums []int) int {
	n := len(nums)
	if n == 1 {
		return nums[0]
	}
	memo := map[span]int{}
	var best func(from, to int) int
	best = func(from, to int) int {
		if from >= to {
			return 0
		}
		if value, ok := memo[span{from, to}]; ok {
			return value
		}
		value := best(from+1, to)
		if take := nums[from] + best(from+2, to); take > value {
			value = take
		}
		memo[span{from, to}] = value
		return value
	}
	withFirst, withLast := best(0, n-1), best(1, n)
	if withFirst > withLast {
		return withFirst
	}
	return withLast
}
