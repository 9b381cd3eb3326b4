# says = "You stop linking a level at a node that has no children. Later nodes may have some."
# block = "populating-next-right-pointers-in-each-node-ii"
# args = '[1,2,3,4,5,null,6,7,null,null,null,null,8]'

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        node = root
        while node:
            dummy = tail = Node()
            while node:
                for child in (node.left, node.right):
                    if child:
                        tail.next = child
                        tail = child
                if tail is not dummy and not (node.left or node.right):
                    break
                node = node.next
            node = dummy.next
        return root
