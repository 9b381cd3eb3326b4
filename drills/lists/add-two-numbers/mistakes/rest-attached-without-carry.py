# says = """Once the shorter list ends, you attach the rest of the longer one as it is. There \
#   may still be something to add to it."""
# block = "carry-add"
# args = '[9,1], [1]'

from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while (l1 and l2) or (carry and not l1 and not l2):
            total = carry
            if l1:
                total, l1 = total + l1.val, l1.next
            if l2:
                total, l2 = total + l2.val, l2.next
            tail.next = ListNode(total % 10)
            tail = tail.next
            carry = total // 10
        tail.next = l1 or l2
        return dummy.next
