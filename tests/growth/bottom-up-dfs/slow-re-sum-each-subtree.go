// O(n²): sums each subtree afresh.
package main

func sumSubtrees(root *TreeNode) *TreeNode {
	if root == nil {
		return nil
	}
	root.Val = subtreeTotal(root)
	sumSubtrees(root.Left)
	sumSubtrees(root.Right)
	return root
}

func subtreeTotal(node *TreeNode) int {
	if node == nil {
		return 0
	}
	return node.Val + subtreeTotal(node.Left) + subtreeTotal(node.Right)
}
