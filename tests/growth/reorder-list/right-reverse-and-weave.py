class Solution:
    def reorderList(self, head) -> None:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back = None
        while slow:
            slow.next, back, slow = back, slow, slow.next
        front = head
        while back.next:
            front.next, front = back, front.next
            back.next, back = front, back.next
