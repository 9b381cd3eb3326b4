# says = "Where two nodes share the middle, you return the earlier one."
# block = "fast-slow-pointers"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        return slow
