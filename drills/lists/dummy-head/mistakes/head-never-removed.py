# says = """A head that holds `x` survives. Check where your walk starts, and whether what you \
#   return can still be the old head."""
# block = "dummy-head"
# args = '[1,2], 1'

from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev = head
        while prev and prev.next:
            if prev.next.val == x:
                prev.next = prev.next.next
            else:
                prev = prev.next
        return head
