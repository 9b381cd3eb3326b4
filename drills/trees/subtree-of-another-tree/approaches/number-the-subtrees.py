from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        numbers = {}

        def number(node):
            """A number that two subtrees share exactly when they are the same."""
            if not node:
                return 0
            key = (node.val, number(node.left), number(node.right))
            if key not in numbers:
                numbers[key] = len(numbers) + 1
            return numbers[key]

        number(root)
        last_in_root = len(numbers)
        return number(subRoot) <= last_in_root
