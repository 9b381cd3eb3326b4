func fewestSteps(grid [][]int, start []int, goal []int) int {
	type cell struct{ r, c int }
	rows, cols := len(grid), len(grid[0])
	first := cell{start[0], start[1]}
	steps := map[cell]int{first: 0}
	for queue := []cell{first}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.r == goal[0] && at.c == goal[1] {
			return steps[at]
		}
		for _, side := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := cell{at.r + side.r, at.c + side.c}
			if next.r < 0 || next.r >= rows || next.c < 0 || next.c >= cols {
				continue
			}
			if _, seen := steps[next]; !seen && grid[next.r][next.c] == 0 {
				steps[next] = steps[at] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
