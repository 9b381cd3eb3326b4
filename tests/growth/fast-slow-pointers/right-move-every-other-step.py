class Solution:
    def middleValue(self, head) -> int:
        slow = head
        move = False
        while head:
            if move:
                slow = slow.next
            move = not move
            head = head.next
        return slow.val
