from __future__ import annotations


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        def merge(a: ListNode | None, b: ListNode | None) -> ListNode | None:
            tail = dummy = ListNode()
            while a and b:
                if b.val < a.val:
                    a, b = b, a
                tail.next = a
                tail, a = a, a.next
            tail.next = a or b
            return dummy.next

        gap = 1
        while gap < len(lists):
            for i in range(0, len(lists) - gap, 2 * gap):
                lists[i] = merge(lists[i], lists[i + gap])
            gap *= 2
        return lists[0] if lists else None
