# says = """Each level of this tree reads the same from both ends, yet it is not symmetric. Do \
#   you notice where children are missing?"""
# block = "symmetric-tree"
# args = '[1,2,2,3,null,3]'

class Solution:
    def isSymmetric(self, root: TreeNode) -> bool:
        level = [root]
        while level:
            values = [node.val for node in level]
            if values != values[::-1]:
                return False
            level = [child for node in level for child in (node.left, node.right) if child]
        return True
