from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        node = head
        while node:
            node.next = Node(node.val, node.next)
            node = node.next.next

        node = head
        while node:
            node.next.random = node.random.next if node.random else None
            node = node.next.next

        dummy = tail = Node(0)
        node = head
        while node:
            tail.next = node.next
            tail = tail.next
            node.next = tail.next
            node = node.next
        return dummy.next
