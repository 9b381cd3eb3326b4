// O((m·n)²): sweeps the grid until no total improves.
package main

func cheapestCrossing(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	total := make([][]int, rows)
	for r := range total {
		total[r] = make([]int, cols)
		for c := range total[r] {
			total[r][c] = rows * cols
		}
	}
	total[0][0] = 0
	steps := [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	for changed := true; changed; {
		changed = false
		for row := range grid {
			for col := range grid[row] {
				for _, step := range steps {
					r, c := row+step[0], col+step[1]
					if r < 0 || c < 0 || r >= rows || c >= cols {
						continue
					}
					if cost := total[row][col] + grid[r][c]; cost < total[r][c] {
						total[r][c] = cost
						changed = true
					}
				}
			}
		}
	}
	return total[rows-1][cols-1]
}
