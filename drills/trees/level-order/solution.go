func valuesByDepth(root *TreeNode) []int {
	var values []int
	for queue := []*TreeNode{root}; len(queue) > 0; queue = queue[1:] {
		if node := queue[0]; node != nil {
			values = append(values, node.Val)
			queue = append(queue, node.Left, node.Right)
		}
	}
	return values
}
