# says = """Only the two ends get compared. After you reverse the whole list in place, what \
#   follows the old head?"""
# block = "reverse-links"
# args = '[1,2,3,1]'

from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        slow = head
        back = None
        while slow:
            rest = slow.next
            slow.next = back
            back, slow = slow, rest

        while head:
            if head.val != back.val:
                return False
            head, back = head.next, back.next
        return True
