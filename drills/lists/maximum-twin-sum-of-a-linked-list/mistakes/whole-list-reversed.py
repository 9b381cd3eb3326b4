# says = """Only the two ends get added. After you reverse the whole list in place, what follows \
#   the old head?"""
# block = "reverse-links"
# args = '[1,5,6,1]'

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        slow = head
        back = None
        while slow:
            rest = slow.next
            slow.next = back
            back, slow = slow, rest

        best = 0
        while head:
            best = max(best, head.val + back.val)
            head, back = head.next, back.next
        return best
