func dropSecond(head *ListNode) {
	if head.Next != nil {
		head.Next = head.Next.Next
	}
}
