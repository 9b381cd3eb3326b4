# says = "The groups are right, but the nodes of the second one lose their order."
# block = "dummy-head"
# args = '[3,4,1], 2'

from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        write = node = head
        while node:
            if node.val < x:
                write.val, node.val = node.val, write.val
                write = write.next
            node = node.next
        return head
