# says = """Your fast pointer follows a link of a node that is not there. It takes two steps at a \
#   time: does your loop make sure of both?"""
# block = "fast-slow-pointers"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def middleValue(self, head: ListNode | None) -> int:
        slow = fast = head
        while fast:
            slow, fast = slow.next, fast.next.next
        return slow.val
