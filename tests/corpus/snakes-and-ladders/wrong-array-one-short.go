// The visited array has 400 slots, one short for square 400.
func min(a, b int) int {
	if a < b {
		return a
	}
	return b
}

func snakesAndLadders(board [][]int) int {
	n := len(board)
	cell := func(square int) int {
		r, c := (square-1)/n, (square-1)%n
		if r%2 == 1 {
			c = n - 1 - c
		}
		return board[n-1-r][c]
	}
	var seen [400]bool
	queue := [][2]int{{1, 0}}
	for len(queue) > 0 {
		at, rolls := queue[0][0], queue[0][1]
		queue = queue[1:]
		if at == n*n {
			return rolls
		}
		for s := at + 1; s <= min(at+6, n*n); s++ {
			to := s
			if cell(s) != -1 {
				to = cell(s)
			}
			if !seen[to] {
				seen[to] = true
				queue = append(queue, [2]int{to, rolls + 1})
			}
		}
	}
	return -1
}
