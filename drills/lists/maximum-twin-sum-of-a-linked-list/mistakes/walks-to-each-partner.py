# says = """Your time grows with the square of the length, as it does when you walk to each \
#   node's partner afresh."""
# block = "reverse-links"

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        best, end = 0, None
        while head is not end:
            last = head
            while last.next is not end:
                last = last.next
            best = max(best, head.val + last.val)
            head, end = head.next, last
        return best
