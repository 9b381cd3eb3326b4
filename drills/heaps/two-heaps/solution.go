type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func lowerMedians(nums []int) []int {
	// The lower half is negated, to make a max-heap.
	lower, upper := &minHeap{}, &minHeap{}
	medians := make([]int, len(nums))
	for i, num := range nums {
		heap.Push(lower, -num)
		heap.Push(upper, -heap.Pop(lower).(int))
		if upper.Len() > lower.Len() {
			heap.Push(lower, -heap.Pop(upper).(int))
		}
		medians[i] = -lower.IntSlice[0]
	}
	return medians
}
