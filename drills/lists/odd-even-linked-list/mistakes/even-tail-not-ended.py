# says = """With an odd number of nodes, your list has a cycle. What does the last even node \
#   still point at?"""
# block = "dummy-head"
# args = '[1,2,3]'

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
        odd_tail.next = evens.next
        return odds.next
