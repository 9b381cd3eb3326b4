# says = """You see a cycle in almost any list. Where are your two pointers when you first compare \
#   them?"""
# block = "fast-slow-pointers"
# args = '[1,2], -1'

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while fast and fast.next:
            if slow is fast:
                return True
            slow, fast = slow.next, fast.next.next
        return False
