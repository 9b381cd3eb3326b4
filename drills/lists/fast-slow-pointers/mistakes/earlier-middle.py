# says = """On an even length you stop at the earlier of the two middle nodes. Follow your \
#   pointers on a list of two."""
# block = "fast-slow-pointers"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def middleValue(self, head: ListNode | None) -> int:
        slow = fast = head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        return slow.val
