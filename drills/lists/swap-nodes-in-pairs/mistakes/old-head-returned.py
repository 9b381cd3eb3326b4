# says = "The node that should come first is missing. Is `head` still the front of the list?"
# block = "dummy-head"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        prev = ListNode(0, head)
        while prev.next and prev.next.next:
            first, second = prev.next, prev.next.next
            first.next = second.next
            second.next = first
            prev.next = second
            prev = first
        return head
