# says = """You only ever go right. A left child is seen too, if nothing on its level is to its \
#   right."""
# block = "level-order"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            level = [node.right for node in level if node.right]
        return view
