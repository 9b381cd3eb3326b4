from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return max(values[i] + values[-1 - i] for i in range(len(values) // 2))
