class Solution:
    def connect(self, root: "Node") -> "Node":
        level = [root] if root else []
        while level:
            before = Node(0, None, None, None)
            for node in level:
                before.next = node
                before = node
            level = [child for node in level for child in (node.left, node.right) if child]
        return root
