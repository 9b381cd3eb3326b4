# says = """You remove a neighbour of the right node. Follow a list of three by hand: where must \
#   the rear pointer stand in order to unlink?"""
# block = "fast-slow-pointers"
# args = '[1,2,3], 2'

from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        prev = dummy = ListNode(0, head)
        lead = head
        for _ in range(n - 1):
            lead = lead.next
        while lead:
            prev, lead = prev.next, lead.next
        prev.next = prev.next.next
        return dummy.next
