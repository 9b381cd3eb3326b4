func joinLists(first *ListNode, others []*ListNode) *ListNode {
	head := &ListNode{0, first}
	tail := head
	for _, other := range others {
		for tail.Next != nil {
			tail = tail.Next
		}
		tail.Next = other
	}
	return head.Next
}
