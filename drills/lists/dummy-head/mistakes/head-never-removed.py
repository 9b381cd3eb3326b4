from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev = head
        while prev and prev.next:
            if prev.next.val == x:
                prev.next = prev.next.next
            else:
                prev = prev.next
        return head
