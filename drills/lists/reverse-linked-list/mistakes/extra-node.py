from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        prev = ListNode()
        while head:
            rest = head.next
            head.next = prev
            prev, head = head, rest
        return prev
