# says = """Each node costs you more as lists are added. Placing a node should take about log k \
#   steps."""
# block = "k-way-merge"

from __future__ import annotations


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        def merge(a, b):
            tail = dummy = ListNode()
            while a and b:
                if a.val <= b.val:
                    tail.next, a = a, a.next
                else:
                    tail.next, b = b, b.next
                tail = tail.next
            tail.next = a or b
            return dummy.next

        merged = None
        for head in lists:
            merged = merge(merged, head)
        return merged
