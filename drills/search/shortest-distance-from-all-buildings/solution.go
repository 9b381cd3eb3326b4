func shortestDistance(grid [][]int) int {
	type visit struct{ r, c, steps int }
	rows, cols := len(grid), len(grid[0])
	total, reached := make([]int, rows*cols), make([]int, rows*cols)

	spread := func(building visit) {
		seen := make([]bool, rows*cols)
		for queue := []visit{building}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				r, c := at.r+step[0], at.c+step[1]
				next := r*cols + c
				if r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 0 || seen[next] {
					continue
				}
				seen[next] = true
				total[next] += at.steps + 1
				reached[next]++
				queue = append(queue, visit{r, c, at.steps + 1})
			}
		}
	}

	buildings := 0
	for r, row := range grid {
		for c, cell := range row {
			if cell == 1 {
				buildings++
				spread(visit{r, c, 0})
			}
		}
	}

	best := -1
	for site, sum := range total {
		if reached[site] == buildings && (best == -1 || sum < best) {
			best = sum
		}
	}
	return best
}
