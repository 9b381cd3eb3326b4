# says = """The last node of `source` never moves. Check whether your loop asks for a node, or for \
#   a node after it."""
# block = "reverse-links"
# args = '[1,2], [3]'

from __future__ import annotations


class Solution:
    def reverseOnto(self, source: ListNode | None, target: ListNode | None) -> ListNode | None:
        while source and source.next:
            rest = source.next
            source.next = target
            target, source = source, rest
        return target
