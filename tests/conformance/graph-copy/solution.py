class Solution:
    def cloneGraph(self, node):
        return deepcopy(node)
