func cheapestCrossing(grid [][]int) int {
	type cell struct{ r, c int }
	rows, cols := len(grid), len(grid[0])
	goal := cell{rows - 1, cols - 1}
	best := map[cell]int{{0, 0}: 0}
	deque := list.New()
	deque.PushBack(cell{0, 0})
	for deque.Len() > 0 {
		at := deque.Remove(deque.Front()).(cell)
		if at == goal {
			break
		}
		for _, side := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := cell{at.r + side.r, at.c + side.c}
			if next.r < 0 || next.r >= rows || next.c < 0 || next.c >= cols {
				continue
			}
			cost := best[at] + grid[next.r][next.c]
			if known, ok := best[next]; ok && known <= cost {
				continue
			}
			best[next] = cost
			if grid[next.r][next.c] == 0 {
				deque.PushFront(next)
			} else {
				deque.PushBack(next)
			}
		}
	}
	return best[goal]
}
