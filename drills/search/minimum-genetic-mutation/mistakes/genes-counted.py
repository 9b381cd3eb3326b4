# says = "You count the genes in the sequence. The answer is the number of mutations."
# block = "implicit-graph-bfs"
# args = '"AAAAAAAA", "AAAAAAAC", ["AAAAAAAC"]'

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unseen = set(bank) - {startGene}
        queue = deque([(startGene, 1)])
        while queue:
            gene, count = queue.popleft()
            if gene == endGene:
                return count
            for i in range(len(gene)):
                for letter in "ACGT":
                    mutated = gene[:i] + letter + gene[i + 1 :]
                    if mutated in unseen:
                        unseen.remove(mutated)
                        queue.append((mutated, count + 1))
        return -1
