from __future__ import annotations


class Solution:
    def replaceNext(self, head: ListNode | None, target: int, value: int) -> ListNode | None:
        node = head
        while node and node.val != target:  # None is the end of the list
            node = node.next  # step to the next node
        if not node:
            return head
        if node.next:
            node.next = node.next.next  # remove the node after it
        fresh = ListNode(value)  # make a node
        fresh.next = node.next  # insert: link it to the rest first,
        node.next = fresh  # and then link to it
        return head
