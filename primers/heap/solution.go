// container/heap needs five methods. IntSlice gives Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func countJoins(ropes []int, least int) int {
	h := &minHeap{}
	for _, rope := range ropes {
		heap.Push(h, rope) // push: call heap.Push, not h.Push
	}
	joins := 0
	for h.Len() > 1 && h.IntSlice[0] < least { // size, and peek
		joined := heap.Pop(h).(int) + heap.Pop(h).(int) // pop twice
		heap.Push(h, joined)
		joins++
	}
	return joins
}
