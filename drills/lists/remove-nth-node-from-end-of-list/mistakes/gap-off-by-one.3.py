from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        prev = dummy = ListNode(0, head)
        lead = head
        for _ in range(n + 1):
            if lead:
                lead = lead.next
        while lead:
            prev, lead = prev.next, lead.next
        prev.next = prev.next.next
        return dummy.next
