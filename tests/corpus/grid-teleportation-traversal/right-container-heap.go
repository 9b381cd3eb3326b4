type item struct{ d, r, c int }
type minHeap []item

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].d < h[j].d }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(x any)        { *h = append(*h, x.(item)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func minMoves(matrix []string) int {
	m, n := len(matrix), len(matrix[0])
	portals := map[byte][][2]int{}
	for r, row := range matrix {
		for c, ch := range []byte(row) {
			if ch >= 'A' {
				portals[ch] = append(portals[ch], [2]int{r, c})
			}
		}
	}
	done := map[[2]int]bool{}
	h := &minHeap{{0, 0, 0}}
	for h.Len() > 0 {
		at := heap.Pop(h).(item)
		if at.r == m-1 && at.c == n-1 {
			return at.d
		}
		key := [2]int{at.r, at.c}
		if done[key] {
			continue
		}
		done[key] = true
		ch := matrix[at.r][at.c]
		for _, p := range portals[ch] {
			heap.Push(h, item{at.d, p[0], p[1]})
		}
		delete(portals, ch)
		for _, s := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			x, y := at.r+s[0], at.c+s[1]
			if x >= 0 && y >= 0 && x < m && y < n && matrix[x][y] != '#' {
				heap.Push(h, item{at.d + 1, x, y})
			}
		}
	}
	return -1
}
