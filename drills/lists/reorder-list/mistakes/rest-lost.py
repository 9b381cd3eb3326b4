# says = """Most of the second half never appears. A link is overwritten before you have saved \
#   where it led."""
# block = "reverse-links"
# args = '[1,2,3,4,5,6]'

from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow = fast = head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        node, slow.next = slow.next, None

        back = None
        while node:
            node.next = back
            back, node = node, node.next

        front = head
        while back:
            rest = back.next
            back.next = front.next
            front.next = back
            front, back = back.next, rest
