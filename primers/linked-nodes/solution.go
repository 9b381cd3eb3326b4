func replaceNext(head *ListNode, target int, value int) *ListNode {
	node := head
	for node != nil && node.Val != target { // nil is the end of the list
		node = node.Next // step to the next node
	}
	if node == nil {
		return head
	}
	if node.Next != nil {
		node.Next = node.Next.Next // remove the node after it
	}
	fresh := &ListNode{Val: value} // make a node
	fresh.Next = node.Next         // insert: link it to the rest first,
	node.Next = fresh              // and then link to it
	return head
}
