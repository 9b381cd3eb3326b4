# says = """A list of odd length loses its middle node. Which half holds it, and does your weave \
#   get that far?"""
# block = "fast-slow-pointers"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow, fast = head, head.next
        while fast and fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        node, slow.next = slow.next, None

        back = None
        while node:
            rest = node.next
            node.next = back
            back, node = node, rest

        front = head
        while front and back:
            rest = back.next
            back.next = front.next
            front.next = back
            front, back = back.next, rest
