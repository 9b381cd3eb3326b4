# says = """The last node is missing from the front of your answer. Check whether your loop asks \
#   for a node, or for a node after it."""
# block = "reverse-links"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        prev = None
        while head and head.next:
            rest = head.next
            head.next = prev
            prev, head = head, rest
        return prev
