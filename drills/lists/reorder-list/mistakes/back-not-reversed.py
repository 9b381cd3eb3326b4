# says = "You weave the second half in from its front. Which of its nodes has to come first?"
# block = "reverse-links"
# args = '[1,2,3,4,5]'

from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow = fast = head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        back, slow.next = slow.next, None

        front = head
        while back:
            rest = back.next
            back.next = front.next
            front.next = back
            front, back = back.next, rest
