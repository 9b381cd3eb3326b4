from __future__ import annotations


class Solution:
    def reverseOnto(self, source: ListNode | None, target: ListNode | None) -> ListNode | None:
        prev = None
        while source:
            rest = source.next
            source.next = prev
            prev, source = source, rest
        return prev
