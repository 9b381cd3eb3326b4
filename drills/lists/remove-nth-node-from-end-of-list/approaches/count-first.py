from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length += 1
            node = node.next

        prev = dummy = ListNode(0, head)
        for _ in range(length - n):
            prev = prev.next
        prev.next = prev.next.next
        return dummy.next
