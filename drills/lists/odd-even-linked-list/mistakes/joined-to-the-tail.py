# says = "Only the last even node is left. Where does the even list start?"
# block = "dummy-head"
# args = '[1,2,3,4]'

from __future__ import annotations


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        odds = odd_tail = ListNode()
        evens = even_tail = ListNode()
        is_odd = True
        while head:
            if is_odd:
                odd_tail.next = head
                odd_tail = head
            else:
                even_tail.next = head
                even_tail = head
            head, is_odd = head.next, not is_odd
        even_tail.next = None
        odd_tail.next = even_tail if evens.next else None
        return odds.next
