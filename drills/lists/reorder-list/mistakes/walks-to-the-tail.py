# says = """Your time grows with the square of the length, as it does when you search for the last \
#   node again and again. How could the back of the list be read in the order that you need?"""
# block = "reverse-links"

from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        front = head
        while front.next and front.next.next:
            before = front
            while before.next.next:
                before = before.next
            last, before.next = before.next, None
            last.next = front.next
            front.next = last
            front = last.next
