# says = "Nodes go missing. When one half runs out in a merge, what becomes of the other?"
# block = "merge-pointers"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        slow, fast = head, head.next
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        second, slow.next = slow.next, None
        left, right = self.sortList(head), self.sortList(second)

        dummy = tail = ListNode()
        while left and right:
            if left.val <= right.val:
                tail.next, left = left, left.next
            else:
                tail.next, right = right, right.next
            tail = tail.next
        tail.next = left
        return dummy.next
