func mirrorBST(root *TreeNode) {
	if root != nil {
		root.Left, root.Right = root.Right, root.Left
	}
}
