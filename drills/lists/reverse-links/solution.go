func reverseOnto(source *ListNode, target *ListNode) *ListNode {
	for source != nil {
		rest := source.Next
		source.Next = target
		target, source = source, rest
	}
	return target
}
