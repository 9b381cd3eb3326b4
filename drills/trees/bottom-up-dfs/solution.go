func sumSubtrees(root *TreeNode) *TreeNode {
	total(root)
	return root
}

func total(node *TreeNode) int {
	if node == nil {
		return 0
	}
	node.Val += total(node.Left) + total(node.Right)
	return node.Val
}
