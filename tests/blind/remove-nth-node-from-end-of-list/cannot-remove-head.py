class Solution:
    def removeNthFromEnd(self, head, n: int):
        if not head.next:
            return None
        slow = fast = head
        for _ in range(n):
            fast = fast.next
        while fast.next:
            slow = slow.next
            fast = fast.next
        slow.next = slow.next.next
        return head
