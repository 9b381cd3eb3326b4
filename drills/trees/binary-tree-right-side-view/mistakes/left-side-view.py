# says = "You return the view from the left. Which end of a level do you take?"
# block = "binary-tree-right-side-view"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[0].val)
            level = [child for node in level for child in (node.left, node.right) if child]
        return view
