package main

import "sort"

type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func valuesByDepth(root *TreeNode) []int {
	type entry struct {
		depth, order, value int
	}
	var entries []entry
	var visit func(node *TreeNode, depth int)
	visit = func(node *TreeNode, depth int) {
		if node == nil {
			return
		}
		entries = append(entries, entry{depth, len(entries), node.Val})
		visit(node.Left, depth+1)
		visit(node.Right, depth+1)
	}
	visit(root, 0)
	sort.Slice(entries, func(i, j int) bool {
		if entries[i].depth != entries[j].depth {
			return entries[i].depth < entries[j].depth
		}
		return entries[i].order < entries[j].order
	})
	values := make([]int, len(entries))
	for i, e := range entries {
		values[i] = e.value
	}
	return values
}
