# says = """The first group is right, but the next one starts too early. Which node ends a \
#   group once it is reversed?"""
# block = "reverse-links"
# args = '[1,2,3,4,5,6], 3'

from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next

        dummy = before = ListNode(0, head)
        for _ in range(length // k):
            first = node = before.next
            back = None
            for _ in range(k):
                rest = node.next
                node.next = back
                back, node = node, rest
            before.next = back
            first.next = node
            before = back
        return dummy.next
