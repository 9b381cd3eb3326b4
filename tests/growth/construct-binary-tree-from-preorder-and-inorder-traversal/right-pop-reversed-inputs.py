import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]):
        preorder.reverse()
        inorder.reverse()

        def build(stop):
            if not inorder or inorder[-1] == stop:
                return None
            node = TreeNode(preorder.pop())
            node.left = build(node.val)
            inorder.pop()
            node.right = build(stop)
            return node

        return build(None)
