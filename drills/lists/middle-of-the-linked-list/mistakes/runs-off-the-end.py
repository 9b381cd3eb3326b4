# says = """Your code crashes on a list of even length. Where is the fast pointer after its \
#   last move?"""
# block = "fast-slow-pointers"
# args = '[1,2,3,4]'

from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while fast.next:
            slow, fast = slow.next, fast.next.next
        return slow
