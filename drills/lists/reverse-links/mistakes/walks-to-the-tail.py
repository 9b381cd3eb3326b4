# says = """Your time grows with the square of the length, as it does when you walk along the list \
#   for each node. A move needs only the two fronts."""
# block = "reverse-links"

from __future__ import annotations


class Solution:
    def reverseOnto(self, source: ListNode | None, target: ListNode | None) -> ListNode | None:
        old = ListNode(0, source)
        tail = dummy = ListNode()
        while old.next:
            before = old
            while before.next.next:
                before = before.next
            tail.next, before.next = before.next, None
            tail = tail.next
        tail.next = target
        return dummy.next
