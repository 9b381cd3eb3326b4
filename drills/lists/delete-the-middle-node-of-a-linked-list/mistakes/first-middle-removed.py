# says = "In a list of even length, you remove the first of the two middle nodes."
# block = "fast-slow-pointers"
# args = '[1,2,3,4]'

from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        dummy = ListNode(0, head)
        slow, fast = dummy, head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        slow.next = slow.next.next
        return dummy.next
