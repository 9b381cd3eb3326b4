# says = """Your time grows with `k`, which may be two billion. Most of those rotations undo \
#   each other."""
# block = "rotate-list"

from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if not head:
            return None

        cut = lead = head
        for _ in range(k):
            lead = lead.next or head
        while lead.next:
            cut, lead = cut.next, lead.next

        lead.next = head
        front = cut.next
        cut.next = None
        return front
