class Solution:
    def cloneGraph(self, node):
        copies = [None] * 101

        def clone(original):
            if copies[original.val] is None:
                copy = Node(original.val)
                copies[original.val] = copy
                copy.neighbors = [clone(other) for other in original.neighbors]
            return copies[original.val]

        return clone(node) if node else None
