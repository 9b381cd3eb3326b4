package main

type ListNode struct {
	Val  int
	Next *ListNode
}

func reversed(head *ListNode) *ListNode {
	var previous *ListNode
	for head != nil {
		next := head.Next
		head.Next = previous
		previous, head = head, next
	}
	return previous
}

func removeNthFromEnd(head *ListNode, n int) *ListNode {
	dummy := &ListNode{Next: reversed(head)}
	before := dummy
	for i := 1; i < n; i++ {
		before = before.Next
	}
	before.Next = before.Next.Next
	return reversed(dummy.Next)
}
