func orangesRotting(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	seen := map[int]bool{}
	var queue [][3]int
	fresh, minutes := 0, 0
	for r, row := range grid {
		for c, v := range row {
			if v == 1 {
				fresh++
			} else if v == 2 {
				queue = append(queue, [3]int{r, c, 0})
			}
		}
	}
	for i := 0; i < len(queue); i++ {
		minutes = max(minutes, queue[i][2])
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			x, y := queue[i][0]+d[0], queue[i][1]+d[1]
			fmt.Println("at", x, y)
			if x >= 0 && y >= 0 && x < rows && y < cols && grid[x][y] == 1 && !seen[x*cols+y] {
				seen[x*cols+y] = true
				fresh--
				queue = append(queue, [3]int{x, y, minutes + 1})
			}
		}
	}
	if fresh > 0 {
		return -1
	}
	return minutes
}
