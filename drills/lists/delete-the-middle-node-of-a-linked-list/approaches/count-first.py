from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next

        dummy = prev = ListNode(0, head)
        for _ in range(length // 2):
            prev = prev.next
        prev.next = prev.next.next
        return dummy.next
