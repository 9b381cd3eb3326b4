# says = """You pair the first node with the first of the second half. Its partner is the last \
#   node."""
# block = "reverse-links"
# args = '[9,1,1,2]'

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        slow = fast = head
        while fast:
            slow, fast = slow.next, fast.next.next

        back = slow

        best = 0
        while back:
            best = max(best, head.val + back.val)
            head, back = head.next, back.next
        return best
