# says = "Your code crashes on an empty list, whose length is 0."
# block = "rotate-list"
# args = '[], 1'

from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next

        cut = lead = head
        for _ in range(k % length):
            lead = lead.next
        while lead.next:
            cut, lead = cut.next, lead.next

        lead.next = head
        front = cut.next
        cut.next = None
        return front
