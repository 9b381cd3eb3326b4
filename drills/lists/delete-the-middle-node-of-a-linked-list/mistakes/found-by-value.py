# says = "You remove the first node that has the middle's value. Values may repeat."
# block = "delete-the-middle-node-of-a-linked-list"
# args = '[5,1,5,2,3]'

from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        dummy = ListNode(0, head)
        slow, fast = dummy, head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        prev = dummy
        while prev.next.val != slow.next.val:
            prev = prev.next
        prev.next = prev.next.next
        return dummy.next
