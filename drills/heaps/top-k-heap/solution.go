type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func largestValues(nums []int, k int) []int {
	held := &minHeap{}
	for _, num := range nums {
		heap.Push(held, num)
		if held.Len() > k {
			heap.Pop(held)
		}
	}
	sort.Ints(held.IntSlice)
	return held.IntSlice
}
