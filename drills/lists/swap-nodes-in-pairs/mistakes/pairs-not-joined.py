# says = "Each pair after the first loses a node. What still points at the old front of the pair?"
# block = "dummy-head"
# args = '[1,2,3,4]'

from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        front = head.next if head and head.next else head
        first = head
        while first and first.next:
            second = first.next
            first.next = second.next
            second.next = first
            first = first.next
        return front
