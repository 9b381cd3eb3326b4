# says = """Your answer starts with a node that was never in the list. Where does the real list \
#   begin?"""
# block = "dummy-head"
# args = '[1], 2'

from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev = dummy = ListNode(0, head)
        while prev.next:
            if prev.next.val == x:
                prev.next = prev.next.next
            else:
                prev = prev.next
        return dummy
