from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        prev = None
        while head and head.next:
            rest = head.next
            head.next = prev
            prev, head = head, rest
        return prev
