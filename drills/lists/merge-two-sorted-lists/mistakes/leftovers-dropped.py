# says = "The end of your answer is missing. When one list runs out, what becomes of the other?"
# block = "dummy-head"
# args = '[1], [2,3]'

from __future__ import annotations


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        tail = dummy = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                tail.next, list1 = list1, list1.next
            else:
                tail.next, list2 = list2, list2.next
            tail = tail.next
        return dummy.next
