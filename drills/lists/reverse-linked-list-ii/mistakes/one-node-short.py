# says = "You reverse one node too few. The node at position `right` is included."
# block = "reverse-linked-list-ii"
# args = '[1,2,3,4], 2, 4'

from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            before = before.next

        prev, node = None, before.next
        for _ in range(max(right - left, 1)):
            rest = node.next
            node.next = prev
            prev, node = node, rest

        before.next.next = node  # The first node of the part is now its last.
        before.next = prev
        return dummy.next
