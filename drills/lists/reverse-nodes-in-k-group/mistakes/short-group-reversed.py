# says = "You also reverse the nodes at the end that are too few for a group."
# block = "reverse-nodes-in-k-group"
# args = '[1,2,3,4,5], 3'

from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next

        dummy = before = ListNode(0, head)
        for start in range(0, length, k):
            first = node = before.next
            back = None
            for _ in range(min(k, length - start)):
                rest = node.next
                node.next = back
                back, node = node, rest
            before.next = back
            first.next = node
            before = first
        return dummy.next
