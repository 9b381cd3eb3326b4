type entry struct{ distance, node int }
type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].distance < h[j].distance }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(x any)        { *h = append(*h, x.(entry)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func leastDistances(graph [][]int, weights [][]int, source int) []int {
	least := make([]int, len(graph))
	for node := range least {
		least[node] = -1
	}
	frontier := &minHeap{{0, source}}
	for frontier.Len() > 0 {
		nearest := heap.Pop(frontier).(entry)
		if least[nearest.node] != -1 {
			continue
		}
		least[nearest.node] = nearest.distance
		for i, next := range graph[nearest.node] {
			if least[next] == -1 {
				heap.Push(frontier, entry{nearest.distance + weights[nearest.node][i], next})
			}
		}
	}
	return least
}
