type maxHeap struct{ sort.IntSlice }

func (h *maxHeap) Less(i, j int) bool { return h.IntSlice[i] > h.IntSlice[j] }
func (h *maxHeap) Push(x any)         { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *maxHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func bestJobs(jobs [][]int, days int) []int {
	sort.Slice(jobs, func(i, j int) bool { return jobs[i][0] < jobs[j][0] })
	values := &maxHeap{}
	taken := make([]int, days)
	opened := 0
	for day := range taken {
		for opened < len(jobs) && jobs[opened][0] <= day {
			heap.Push(values, jobs[opened][1])
			opened++
		}
		taken[day] = -1
		if values.Len() > 0 {
			taken[day] = heap.Pop(values).(int)
		}
	}
	return taken
}
