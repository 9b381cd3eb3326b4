func cloneGraph(node *Node) *Node {
	copies := map[*Node]*Node{}
	var clone func(*Node) *Node
	clone = func(node *Node) *Node {
		if node != nil && copies[node] == nil {
			made := &Node{Val: node.Val}
			copies[node] = made
			for _, other := range node.Neighbors {
				made.Neighbors = append(made.Neighbors, clone(other))
			}
		}
		return copies[node]
	}
	return clone(node)
}
