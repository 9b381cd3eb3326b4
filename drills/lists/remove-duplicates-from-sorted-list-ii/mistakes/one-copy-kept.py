# says = "You keep one copy of a repeated value. None of them should stay."
# block = "remove-duplicates-from-sorted-list-ii"
# args = '[1,1,2]'

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        dummy = prev = ListNode(0, head)
        while prev.next:
            last = prev.next
            while last.next and last.next.val == last.val:
                last = last.next
            prev.next = last
            prev = last
        return dummy.next
