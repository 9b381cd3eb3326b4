package main

func shortestDistance(grid [][]int) int {
	var total [50][50]int
	// Land that every building so far has reached holds this value.
	walkable := 0
	spread := func(row, col int) int {
		best := -1
		queue := [][]int{{row, col, 0}}
		for len(queue) > 0 {
			cell := queue[0]
			queue = queue[1:]
			for _, d := range [][]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				r, c := cell[0]+d[0], cell[1]+d[1]
				if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[0]) {
					continue
				}
				if grid[r][c] != walkable {
					continue
				}
				grid[r][c]--
				total[r][c] += cell[2] + 1
				if best < 0 || total[r][c] < best {
					best = total[r][c]
				}
				queue = append(queue, []int{r, c, cell[2] + 1})
			}
		}
		return best
	}
	answer := -1
	for r := range grid {
		for c := range grid[r] {
			if grid[r][c] != 1 {
				continue
			}
			if answer = spread(r, c); answer < 0 {
				return -1
			}
			walkable--
		}
	}
	return answer
}
