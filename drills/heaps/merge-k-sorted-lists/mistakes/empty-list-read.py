# says = "You read the head of a list that has no nodes."
# block = "k-way-merge"
# args = '[[], [1]]'

from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # The index breaks ties, since nodes cannot be compared.
        heap = [(head.val, index, head) for index, head in enumerate(lists)]
        heapify(heap)
        tail = dummy = ListNode()
        while heap:
            _, index, node = heappop(heap)
            tail.next = node
            tail = node
            if node.next:
                heappush(heap, (node.next.val, index, node.next))
        return dummy.next
