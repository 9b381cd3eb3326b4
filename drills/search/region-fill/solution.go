func regionSize(grid [][]int, row int, col int) int {
	type cell struct{ r, c int }
	rows, cols := len(grid), len(grid[0])
	value, size := grid[row][col], 0
	grid[row][col] = -1
	stack := []cell{{row, col}}
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		size++
		for _, side := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := cell{at.r + side.r, at.c + side.c}
			if next.r < 0 || next.r >= rows || next.c < 0 || next.c >= cols {
				continue
			}
			if grid[next.r][next.c] == value {
				grid[next.r][next.c] = -1
				stack = append(stack, next)
			}
		}
	}
	return size
}
