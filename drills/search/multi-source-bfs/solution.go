func stepsToNearest(grid [][]int, sources [][]int) [][]int {
	type cell struct{ r, c int }
	rows, cols := len(grid), len(grid[0])
	steps := make([][]int, rows)
	for r := range steps {
		steps[r] = make([]int, cols)
		for c := range steps[r] {
			steps[r][c] = -1
		}
	}
	var queue []cell
	for _, source := range sources {
		steps[source[0]][source[1]] = 0
		queue = append(queue, cell{source[0], source[1]})
	}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, side := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := cell{at.r + side.r, at.c + side.c}
			if next.r < 0 || next.r >= rows || next.c < 0 || next.c >= cols {
				continue
			}
			if grid[next.r][next.c] == 0 && steps[next.r][next.c] < 0 {
				steps[next.r][next.c] = steps[at.r][at.c] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}
