# says = """Of two nodes in a row that hold `x`, the second survives. After an unlinking, has the \
#   node that moved up been looked at?"""
# block = "dummy-head"
# args = '[1,2,2], 2'

from __future__ import annotations


class Solution:
    def unlinkValue(self, head: ListNode | None, x: int) -> ListNode | None:
        prev = dummy = ListNode(0, head)
        while prev.next:
            if prev.next.val == x:
                prev.next = prev.next.next
            prev = prev.next
        return dummy.next
