# says = """A `random` that leads forwards is lost: you look for its target's copy before \
#   making it."""
# block = "copy-list-with-random-pointer"
# args = '[[1,1],[2,null]]'

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies = {None: None}
        node = head
        while node:
            copies[node] = Node(node.val)
            copies[node].random = copies.get(node.random)
            node = node.next

        node = head
        while node:
            copies[node].next = copies[node.next]
            node = node.next
        return copies[head]
