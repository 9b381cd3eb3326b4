# says = """You look for the next level only under the first node of this one, which may be a \
#   leaf."""
# block = "dummy-head"
# args = '[1,2,3,null,null,4,5,6,7]'

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        node = root
        while node:
            first, tail = node, Node()
            while node:
                for child in (node.left, node.right):
                    if child:
                        tail.next = child
                        tail = child
                node = node.next
            node = first.left or first.right
        return root
