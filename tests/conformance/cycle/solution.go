func hasCycle(head *ListNode) bool {
	seen := map[*ListNode]bool{}
	for ; head != nil && !seen[head]; head = head.Next {
		seen[head] = true
	}
	return head != nil
}
