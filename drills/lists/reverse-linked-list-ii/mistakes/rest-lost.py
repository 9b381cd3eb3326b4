# says = "The nodes after position `right` are missing from your answer."
# block = "reverse-links"
# args = '[1,2,3,4], 2, 3'

from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            before = before.next

        prev, node = None, before.next
        for _ in range(right - left + 1):
            rest = node.next
            node.next = prev
            prev, node = node, rest

        before.next = prev
        return dummy.next
