from __future__ import annotations


class Solution:
    def reverseOnto(self, source: ListNode | None, target: ListNode | None) -> ListNode | None:
        while source and source.next:
            rest = source.next
            source.next = target
            target, source = source, rest
        return target
