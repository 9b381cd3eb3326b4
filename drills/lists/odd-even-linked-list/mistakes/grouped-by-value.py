# says = "You group the nodes by whether their values are odd. It is their positions that count."
# block = "odd-even-linked-list"
# args = '[2,1]'

from __future__ import annotations


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        odds = odd_tail = ListNode()
        evens = even_tail = ListNode()
        while head:
            if head.val % 2:
                odd_tail.next = head
                odd_tail = head
            else:
                even_tail.next = head
                even_tail = head
            head = head.next
        even_tail.next = None
        odd_tail.next = evens.next
        return odds.next
