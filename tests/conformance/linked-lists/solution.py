class Solution:
    def joinLists(self, first, others):
        head = tail = ListNode(0, first)
        for other in others:
            while tail.next:
                tail = tail.next
            tail.next = other
        return head.next
