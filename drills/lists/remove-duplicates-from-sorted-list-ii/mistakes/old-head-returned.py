# says = "A repeated value at the front stays in your answer. Can the head change?"
# block = "dummy-head"
# args = '[1,1,2]'

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        prev = ListNode(0, head)
        while prev.next:
            last = prev.next
            while last.next and last.next.val == last.val:
                last = last.next
            if last is prev.next:
                prev = last
            else:
                prev.next = last.next
        return head
