# says = """Your time grows with the square of the length, as it does when you walk to each \
#   node's partner afresh."""
# block = "reverse-links"

from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        end = None
        while head is not end and head.next is not end:
            last = head
            while last.next is not end:
                last = last.next
            if head.val != last.val:
                return False
            head, end = head.next, last
        return True
