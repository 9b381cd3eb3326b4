# says = """The nodes of `target` are missing from your answer. What should the first node that \
#   you move point to?"""
# block = "reverse-links"
# args = '[1], [2]'

from __future__ import annotations


class Solution:
    def reverseOnto(self, source: ListNode | None, target: ListNode | None) -> ListNode | None:
        prev = None
        while source:
            rest = source.next
            source.next = prev
            prev, source = source, rest
        return prev
