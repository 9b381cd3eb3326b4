// O(n²): walks down from the root again for each level.
package main

func levelOrder(root *TreeNode) [][]int {
	levels := [][]int{}
	for depth := 0; ; depth++ {
		level := collectLevel(root, depth, nil)
		if len(level) == 0 {
			return levels
		}
		levels = append(levels, level)
	}
}

func collectLevel(node *TreeNode, depth int, values []int) []int {
	if node == nil {
		return values
	}
	if depth == 0 {
		return append(values, node.Val)
	}
	values = collectLevel(node.Left, depth-1, values)
	return collectLevel(node.Right, depth-1, values)
}
