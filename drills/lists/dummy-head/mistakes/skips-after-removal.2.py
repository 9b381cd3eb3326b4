from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev = dummy = ListNode(0, head)
        while prev and prev.next:
            if prev.next.val == x:
                prev.next = prev.next.next
            prev = prev.next
        return dummy.next
