from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        slow = fast = head
        while fast:
            slow, fast = slow.next, fast.next.next

        back = None
        while slow:
            rest = slow.next
            slow.next = back
            back, slow = slow, rest

        best = 0
        while back:
            best = max(best, head.val + back.val)
            head, back = head.next, back.next
        return best
