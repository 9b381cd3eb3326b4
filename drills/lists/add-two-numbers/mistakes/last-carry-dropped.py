# says = "The sum lacks its highest digit. It can be longer than both lists."
# block = "carry-add"
# args = '[5], [5]'

from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2:
            total = carry
            if l1:
                total, l1 = total + l1.val, l1.next
            if l2:
                total, l2 = total + l2.val, l2.next
            tail.next = ListNode(total % 10)
            tail = tail.next
            carry = total // 10
        return dummy.next
