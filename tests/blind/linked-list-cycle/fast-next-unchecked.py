class Solution:
    def hasCycle(self, head) -> bool:
        slow = fast = head
        while slow and fast:
            slow = slow.next
            fast = fast.next.next
            if slow is fast:
                return True
        return False
