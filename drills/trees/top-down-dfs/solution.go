func leafPathSums(root *TreeNode) []int {
	var sums []int
	var walk func(node *TreeNode, above int)
	walk = func(node *TreeNode, above int) {
		if node == nil {
			return
		}
		sum := above + node.Val
		if node.Left == nil && node.Right == nil {
			sums = append(sums, sum)
		}
		walk(node.Left, sum)
		walk(node.Right, sum)
	}
	walk(root, 0)
	return sums
}
