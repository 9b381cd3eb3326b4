# says = """You report a cycle where values merely repeat. Two nodes can hold one value and still \
#   be two nodes."""
# block = "fast-slow-pointers"
# args = '[1,1,1], -1'

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if fast and slow.val == fast.val:
                return True
        return False
