func inorderValues(root *TreeNode) []int {
	var values []int
	var stack []*TreeNode
	for node := root; node != nil || len(stack) > 0; node = node.Right {
		for ; node != nil; node = node.Left {
			stack = append(stack, node)
		}
		node, stack = stack[len(stack)-1], stack[:len(stack)-1]
		values = append(values, node.Val)
	}
	return values
}
