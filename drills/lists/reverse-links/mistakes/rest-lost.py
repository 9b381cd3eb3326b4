from __future__ import annotations


class Solution:
    def reverseOnto(self, source: ListNode | None, target: ListNode | None) -> ListNode | None:
        while source:
            source.next = target
            target, source = source, source.next
        return target
