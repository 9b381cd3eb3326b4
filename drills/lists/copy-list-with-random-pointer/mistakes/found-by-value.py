# says = "You find a link's target by its value, but several nodes may have the same value."
# block = "complement-lookup"
# args = '[[5,0],[5,0]]'

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies = {None: None}
        by_value = {}
        node = head
        while node:
            copies[node] = by_value[node.val] = Node(node.val)
            node = node.next

        node = head
        while node:
            copies[node].next = copies[node.next]
            copies[node].random = by_value[node.random.val] if node.random else None
            node = node.next
        return copies[head]
