# says = """Your time grows with the square of the length, as it does when you walk to the tail \
#   for each node. One pass is enough."""
# block = "reverse-links"

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        tail = rest = self.reverseList(head.next)
        while tail.next:
            tail = tail.next
        tail.next, head.next = head, None
        return rest
