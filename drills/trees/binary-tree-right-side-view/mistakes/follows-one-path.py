# says = """You follow a single path down. Where that path ends, a deeper branch to its left can \
#   still be seen."""
# block = "level-order"
# args = '[1,2,3,4]'

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            level = [child for child in (level[-1].left, level[-1].right) if child]
        return view
