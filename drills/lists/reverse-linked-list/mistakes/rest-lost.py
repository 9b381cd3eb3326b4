# says = """Your answer is the old head alone. Either the way on is overwritten before you follow \
#   it, or you return the wrong end."""
# block = "reverse-links"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        prev = None
        while head:
            head.next = prev
            prev, head = head, head.next
        return prev
