from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next

        dummy, width = ListNode(0, head), 1
        while width < length:
            tail, rest = dummy, dummy.next
            while rest:
                left = rest
                right = self.cutAfter(left, width)
                rest = self.cutAfter(right, width)
                while left or right:
                    if not right or (left and left.val <= right.val):
                        tail.next, left = left, left.next
                    else:
                        tail.next, right = right, right.next
                    tail = tail.next
            width *= 2
        return dummy.next

    def cutAfter(self, node: ListNode | None, count: int) -> ListNode | None:
        while node and count > 1:
            node, count = node.next, count - 1
        if not node:
            return None
        rest, node.next = node.next, None
        return rest
