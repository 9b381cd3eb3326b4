from __future__ import annotations


class Solution:
    def middleValue(self, head: ListNode | None) -> int:
        slow = fast = head
        while fast.next:
            slow, fast = slow.next, fast.next.next
        return slow.val
