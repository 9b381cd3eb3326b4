type BSTIterator struct {
	node *TreeNode
}

func Constructor(root *TreeNode) BSTIterator {
	return BSTIterator{root}
}

func (this *BSTIterator) Next() int {
	value := this.node.Val
	this.node = this.node.Right
	return value
}

func (this *BSTIterator) HasNext() bool {
	return this.node != nil
}
