func sumLeaves(root *TreeNode) int {
	if root == nil { // an empty tree, or a missing child
		return 0
	}
	if root.Left == nil && root.Right == nil { // a leaf has no children
		return root.Val
	}
	// Each child is the root of a subtree.
	return sumLeaves(root.Left) + sumLeaves(root.Right)
}
