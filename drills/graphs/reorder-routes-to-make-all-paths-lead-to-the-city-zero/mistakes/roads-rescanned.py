# says = """Your time grows with the square of n, as it does when you go through all the roads \
#   again and again."""
# block = "adjacency-dfs"

class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        reached, count = {0}, 0
        while len(reached) < n:
            for a, b in connections:
                if (a in reached) != (b in reached):
                    count += a in reached
                    reached.update((a, b))
        return count
