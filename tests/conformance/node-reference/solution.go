func parentOf(root, child *TreeNode) *TreeNode {
	if root == nil || root.Left == child || root.Right == child {
		return root
	}
	if found := parentOf(root.Left, child); found != nil {
		return found
	}
	return parentOf(root.Right, child)
}
