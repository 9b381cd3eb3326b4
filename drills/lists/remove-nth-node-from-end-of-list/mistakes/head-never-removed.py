# says = """You go wrong when the node to remove is the head. It has no node before it, and the \
#   head that you return must change."""
# block = "dummy-head"
# args = '[1,2], 2'

from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        prev = ListNode(0, head)
        lead = head
        for _ in range(n):
            lead = lead.next
        while lead:
            prev, lead = prev.next, lead.next
        prev.next = prev.next.next
        return head
