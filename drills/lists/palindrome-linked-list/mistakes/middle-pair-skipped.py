# says = "In a list of even length, you never compare the two middle nodes."
# block = "fast-slow-pointers"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next

        back = None
        while slow:
            rest = slow.next
            slow.next = back
            back, slow = slow, rest

        while back.next:
            if head.val != back.val:
                return False
            head, back = head.next, back.next
        return True
