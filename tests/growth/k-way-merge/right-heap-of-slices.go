package main

import "container/heap"

type rowHeap [][]int

func (h rowHeap) Len() int           { return len(h) }
func (h rowHeap) Less(i, j int) bool { return h[i][0] < h[j][0] }
func (h rowHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *rowHeap) Push(row interface{}) {
	*h = append(*h, row.([]int))
}

func (h *rowHeap) Pop() interface{} {
	old := *h
	*h = old[:len(old)-1]
	return old[len(old)-1]
}

func smallestMerged(rows [][]int, m int) []int {
	pending := &rowHeap{}
	for _, row := range rows {
		if len(row) > 0 {
			heap.Push(pending, row)
		}
	}
	merged := []int{}
	for pending.Len() > 0 && len(merged) < m {
		row := heap.Pop(pending).([]int)
		merged = append(merged, row[0])
		if len(row) > 1 {
			heap.Push(pending, row[1:])
		}
	}
	return merged
}
