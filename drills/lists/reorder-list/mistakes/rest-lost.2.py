from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow = fast = head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        node, slow.next = slow.next, None

        back = None
        while node:
            rest = node.next
            node.next = back
            back, node = node, rest

        if back:
            back.next = head.next
            head.next = back
