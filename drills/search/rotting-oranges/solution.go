func orangesRotting(grid [][]int) int {
	type cell struct{ r, c int }
	var rotten []cell
	fresh := 0
	for r, row := range grid {
		for c, orange := range row {
			switch orange {
			case 1:
				fresh++
			case 2:
				rotten = append(rotten, cell{r, c})
			}
		}
	}

	minutes := 0
	for ; fresh > 0 && len(rotten) > 0; minutes++ {
		var spoiled []cell
		for _, at := range rotten {
			for _, step := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				r, c := at.r+step.r, at.c+step.c
				if 0 <= r && r < len(grid) && 0 <= c && c < len(grid[0]) && grid[r][c] == 1 {
					grid[r][c] = 2
					spoiled = append(spoiled, cell{r, c})
				}
			}
		}
		fresh -= len(spoiled)
		rotten = spoiled
	}
	if fresh > 0 {
		return -1
	}
	return minutes
}
