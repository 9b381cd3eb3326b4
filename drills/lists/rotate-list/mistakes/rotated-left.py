# says = "You rotate to the left. It is the last nodes that move, to the front."
# block = "rotate-list"
# args = '[1,2,3], 1'

from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if not head:
            return None
        length, node = 0, head
        while node:
            length, node = length + 1, node.next

        cut = lead = head
        for _ in range(-k % length):
            lead = lead.next
        while lead.next:
            cut, lead = cut.next, lead.next

        lead.next = head
        front = cut.next
        cut.next = None
        return front
