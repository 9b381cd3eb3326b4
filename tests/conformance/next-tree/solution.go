func visit(node *Node, last []*Node) {
	if node != nil {
		node.Next, last[0] = last[0], node
		visit(node.Right, last[1:])
		visit(node.Left, last[1:])
	}
}

func connect(root *Node) *Node {
	visit(root, make([]*Node, 100))
	return root
}
