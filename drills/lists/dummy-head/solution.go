func unlinkValue(head *ListNode, x int) *ListNode {
	dummy := &ListNode{Next: head}
	for prev := dummy; prev.Next != nil; {
		if prev.Next.Val == x {
			prev.Next = prev.Next.Next
		} else {
			prev = prev.Next
		}
	}
	return dummy.Next
}
