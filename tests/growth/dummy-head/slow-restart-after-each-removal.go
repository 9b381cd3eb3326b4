// O(n²): starts again from the head after each removal.
package main

func unlinkValue(head *ListNode, x int) *ListNode {
	dummy := &ListNode{Next: head}
	for {
		prev := dummy
		for prev.Next != nil && prev.Next.Val != x {
			prev = prev.Next
		}
		if prev.Next == nil {
			return dummy.Next
		}
		prev.Next = prev.Next.Next
	}
}
