# says = "Your answer ends in a node that was not in the list. What should the old head point to?"
# block = "reverse-links"
# args = '[1]'

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        prev = ListNode()
        while head:
            rest = head.next
            head.next = prev
            prev, head = head, rest
        return prev
