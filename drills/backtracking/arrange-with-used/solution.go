func arrangements(n int, k int) [][]int {
	var all [][]int
	used := make([]bool, n+1)
	var extend func(placed []int)
	extend = func(placed []int) {
		if len(placed) == k {
			all = append(all, slices.Clone(placed))
			return
		}
		for number := 1; number <= n; number++ {
			if !used[number] {
				used[number] = true
				extend(append(placed, number))
				used[number] = false
			}
		}
	}
	extend(nil)
	return all
}
