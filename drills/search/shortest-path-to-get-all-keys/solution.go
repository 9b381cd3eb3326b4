func shortestPathAllKeys(grid []string) int {
	type state struct{ r, c, held int }
	rows, cols := len(grid), len(grid[0])
	var start state
	allKeys := 0
	for r, row := range grid {
		for c, cell := range row {
			if cell == '@' {
				start = state{r, c, 0}
			} else if 'a' <= cell && cell <= 'f' {
				allKeys |= 1 << (cell - 'a')
			}
		}
	}

	moves := map[state]int{start: 0}
	for queue := []state{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.held == allKeys {
			return moves[at]
		}
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := state{at.r + step[0], at.c + step[1], at.held}
			if next.r < 0 || next.r >= rows || next.c < 0 || next.c >= cols {
				continue
			}
			switch cell := grid[next.r][next.c]; {
			case cell == '#':
				continue
			case 'A' <= cell && cell <= 'F' && at.held&(1<<(cell-'A')) == 0:
				continue
			case 'a' <= cell && cell <= 'f':
				next.held |= 1 << (cell - 'a')
			}
			if _, seen := moves[next]; !seen {
				moves[next] = moves[at] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
