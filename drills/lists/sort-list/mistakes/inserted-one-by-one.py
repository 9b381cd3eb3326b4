# says = """Your time grows with the square of the length, as it does when each node is placed \
#   by a walk along the list."""
# block = "divide-and-conquer"

from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        dummy = ListNode()
        while head:
            node, head = head, head.next
            prev = dummy
            while prev.next and prev.next.val < node.val:
                prev = prev.next
            node.next = prev.next
            prev.next = node
        return dummy.next
