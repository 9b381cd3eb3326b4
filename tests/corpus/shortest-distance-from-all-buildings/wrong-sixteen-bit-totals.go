// Totals are kept in 16 bits, so a sum past 32767 turns negative.
func shortestDistance(grid [][]int) int {
	var total [50][50]int16
	walkable, best := 0, math.MaxInt
	for i := range grid {
		for j := range grid[i] {
			if grid[i][j] != 1 {
				continue
			}
			best = math.MaxInt
			queue := [][3]int{{i, j, 0}}
			for ; len(queue) > 0; queue = queue[1:] {
				at := queue[0]
				for _, d := range [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
					x, y := at[0]+d[0], at[1]+d[1]
					if x < 0 || y < 0 || x >= len(grid) || y >= len(grid[0]) || grid[x][y] != walkable {
						continue
					}
					grid[x][y]--
					total[x][y] += int16(at[2] + 1)
					best = min(best, int(total[x][y]))
					queue = append(queue, [3]int{x, y, at[2] + 1})
				}
			}
			walkable--
		}
	}
	if best == math.MaxInt {
		return -1
	}
	return best
}
