func accumulateDistances(grid [][]int, sources [][]int, total [][]int, reached [][]int) {
	type cell struct{ r, c int }
	rows, cols := len(grid), len(grid[0])
	for _, source := range sources {
		first := cell{source[0], source[1]}
		steps := map[cell]int{first: 0}
		for queue := []cell{first}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			total[at.r][at.c] += steps[at]
			reached[at.r][at.c]++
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
	}
}
