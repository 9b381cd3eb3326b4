package main

type ListNode struct {
	Val  int
	Next *ListNode
}

func middleValue(head *ListNode) int {
	slow := head
	for fast := head; fast != nil && fast.Next != nil; fast = fast.Next.Next {
		slow = slow.Next
	}
	return slow.Val
}
