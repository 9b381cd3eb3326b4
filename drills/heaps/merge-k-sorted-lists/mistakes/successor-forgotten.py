# says = "You merge only the first node of each list. What takes a node's place once it is used?"
# block = "k-way-merge"
# args = '[[1, 2]]'

from __future__ import annotations

from heapq import heapify, heappop


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # The index breaks ties, since nodes cannot be compared.
        heap = [(head.val, index, head) for index, head in enumerate(lists) if head]
        heapify(heap)
        tail = dummy = ListNode()
        while heap:
            _, _, node = heappop(heap)
            tail.next = ListNode(node.val)
            tail = tail.next
        return dummy.next
