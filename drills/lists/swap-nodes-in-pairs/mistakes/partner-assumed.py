# says = "Your code crashes on a list of odd length, whose last node has no partner."
# block = "swap-nodes-in-pairs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        dummy = prev = ListNode(0, head)
        while prev.next:
            first, second = prev.next, prev.next.next
            first.next = second.next
            second.next = first
            prev.next = second
            prev = first
        return dummy.next
