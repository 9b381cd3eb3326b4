from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev, node = None, head
        while node:
            if node.val != x:
                prev = node
            elif prev:
                prev.next = node.next
            node = node.next
        return head
