# says = """Only the last nodes reach your answer: each one that you attach replaces the one \
#   before. Where is the tail after an append?"""
# block = "dummy-head"
# args = '[1,3], [2]'

from __future__ import annotations


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        tail = dummy = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                tail.next, list1 = list1, list1.next
            else:
                tail.next, list2 = list2, list2.next
        tail.next = list1 or list2
        return dummy.next
