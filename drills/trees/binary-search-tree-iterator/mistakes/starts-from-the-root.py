# says = """On a deep tree each of your calls goes over a long path. What could one call leave \
#   ready for the next?"""
# block = "inorder-walk"

from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None):
        self.root = root
        self.last = -1

    def next(self) -> int:
        self.last = self.successor().val
        return self.last

    def hasNext(self) -> bool:
        return self.successor() is not None

    def successor(self):
        best, node = None, self.root
        while node:
            if node.val > self.last:
                best, node = node, node.left
            else:
                node = node.right
        return best
