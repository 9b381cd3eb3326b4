func countWalks(grid [][]int, row int, col int, k int) int {
	if row < 0 || row >= len(grid) || col < 0 || col >= len(grid[0]) || grid[row][col] == 1 {
		return 0
	}
	if k == 0 {
		return 1
	}
	grid[row][col] = 1
	count := 0
	for _, step := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		count += countWalks(grid, row+step[0], col+step[1], k-1)
	}
	grid[row][col] = 0
	return count
}
