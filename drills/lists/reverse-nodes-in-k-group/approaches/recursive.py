from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        after = head
        for _ in range(k):
            if not after:
                return head
            after = after.next

        back = self.reverseKGroup(after, k)
        for _ in range(k):
            rest = head.next
            head.next = back
            back, head = head, rest
        return back
