from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        tail = rest = self.reverseList(head.next)
        while tail.next:
            tail = tail.next
        tail.next, head.next = head, None
        return rest
