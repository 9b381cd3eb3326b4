from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        if not head.next:
            return None
        prev = lead = head
        for _ in range(n):
            lead = lead.next
        while lead and lead.next:
            prev, lead = prev.next, lead.next
        prev.next = prev.next.next
        return head
