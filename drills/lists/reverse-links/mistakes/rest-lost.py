# says = """You never get past the first node of `source`. Once a node's link is overwritten, what \
#   still leads to the nodes after it?"""
# block = "reverse-links"
# args = '[1,2], []'

from __future__ import annotations


class Solution:
    def reverseOnto(self, source: ListNode | None, target: ListNode | None) -> ListNode | None:
        while source:
            source.next = target
            target, source = source, source.next
        return target
