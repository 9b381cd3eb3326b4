from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev = dummy = ListNode(-1, head)
        while prev.next:
            if prev.next.val == x:
                prev.next = prev.next.next
            else:
                prev = prev.next
        return dummy
