class Solution:
    def dropSecond(self, head):
        if head.next:
            head.next = head.next.next
