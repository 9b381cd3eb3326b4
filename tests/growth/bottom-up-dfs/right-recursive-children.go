package main

type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func sumSubtrees(root *TreeNode) *TreeNode {
	if root == nil {
		return nil
	}
	for _, child := range []*TreeNode{root.Left, root.Right} {
		if child != nil {
			root.Val += sumSubtrees(child).Val
		}
	}
	return root
}
