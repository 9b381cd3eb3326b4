# says = "You count the letters that differ. Every gene on the way must be in the bank too."
# block = "implicit-graph-bfs"
# args = '"AAAAAAAA", "AAAAAACC", ["AAAAAACC"]'

class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        if endGene not in bank:
            return -1
        return sum(a != b for a, b in zip(startGene, endGene))
