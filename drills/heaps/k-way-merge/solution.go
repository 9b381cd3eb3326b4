// An entry is what is left of a row, and is ranked by its first value.
type rowHeap [][]int

func (h rowHeap) Len() int           { return len(h) }
func (h rowHeap) Less(i, j int) bool { return h[i][0] < h[j][0] }
func (h rowHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *rowHeap) Push(x any)        { *h = append(*h, x.([]int)) }
func (h *rowHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func smallestMerged(rows [][]int, m int) []int {
	fronts := &rowHeap{}
	for _, row := range rows {
		if len(row) > 0 {
			heap.Push(fronts, row)
		}
	}
	var merged []int
	for fronts.Len() > 0 && len(merged) < m {
		row := heap.Pop(fronts).([]int)
		merged = append(merged, row[0])
		if len(row) > 1 {
			heap.Push(fronts, row[1:])
		}
	}
	return merged
}
