# says = "You stop at the first node that holds `x`. There may be more."
# block = "dummy-head"
# args = '[1,2,1], 1'

from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev = dummy = ListNode(0, head)
        while prev.next:
            if prev.next.val == x:
                prev.next = prev.next.next
                break
            else:
                prev = prev.next
        return dummy.next
