from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None):
        self.values = []
        self.index = 0

        def visit(node):
            if node:
                visit(node.left)
                self.values.append(node.val)
                visit(node.right)

        visit(root)

    def next(self) -> int:
        self.index += 1
        return self.values[self.index - 1]

    def hasNext(self) -> bool:
        return self.index < len(self.values)
