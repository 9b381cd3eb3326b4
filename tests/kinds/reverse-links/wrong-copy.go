package main

func reverseOnto(source *ListNode, target *ListNode) *ListNode {
	for ; source != nil; source = source.Next {
		target = &ListNode{source.Val, target}
	}
	return target
}
