# says = "You walk the list again for every `random` link, which takes quadratic time."
# block = "complement-lookup"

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
            target = head
            while target is not node.random:
                target = target.next
            copies[node].random = copies[target]
            node = node.next
        return copies[head]
