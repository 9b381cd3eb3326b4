from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        front = head
        while front.next and front.next.next:
            before = front
            while before.next.next:
                before = before.next
            last, before.next = before.next, None
            last.next = front.next
            front.next = last
            front = last.next
