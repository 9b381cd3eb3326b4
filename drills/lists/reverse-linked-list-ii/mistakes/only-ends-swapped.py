# says = "You swap the two ends of the part, and leave the nodes between them as they were."
# block = "reverse-links"
# args = '[1,2,3,4], 1, 4'

from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        first = last = head
        for _ in range(left - 1):
            first = first.next
        for _ in range(right - 1):
            last = last.next
        first.val, last.val = last.val, first.val
        return head
