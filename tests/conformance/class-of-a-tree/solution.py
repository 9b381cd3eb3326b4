class BSTIterator:
    def __init__(self, root: Optional[TreeNode]):
        self.node = root

    def next(self) -> int:
        node, self.node = self.node, self.node.right
        return node.val

    def hasNext(self) -> bool:
        return self.node is not None
