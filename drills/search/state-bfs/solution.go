func fewestStepsThroughWall(grid [][]int, start []int, goal []int) int {
	type state struct{ r, c, crossed int }
	rows, cols := len(grid), len(grid[0])
	first := state{start[0], start[1], 0}
	steps := map[state]int{first: 0}
	for queue := []state{first}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.r == goal[0] && at.c == goal[1] {
			return steps[at]
		}
		for _, side := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c := at.r+side[0], at.c+side[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			next := state{r, c, at.crossed + grid[r][c]}
			if _, seen := steps[next]; !seen && next.crossed <= 1 {
				steps[next] = steps[at] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
