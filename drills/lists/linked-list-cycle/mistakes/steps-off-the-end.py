# says = """On some lists that end, you follow a link of a node that is not there. The fast \
#   pointer takes two steps at a time: does your loop make sure of both?"""
# block = "fast-slow-pointers"
# args = '[1,2,3], -1'

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while fast:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
