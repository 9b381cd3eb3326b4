from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
