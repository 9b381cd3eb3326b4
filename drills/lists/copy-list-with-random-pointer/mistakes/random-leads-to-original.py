# says = "Your copy's `random` links lead into the original list. Each must lead to a copy."
# block = "copy-list-with-random-pointer"
# args = '[[1,0]]'

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies = {None: None}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next

        node = head
        while node:
            copies[node].next = copies[node.next]
            copies[node].random = node.random
            node = node.next
        return copies[head]
