# says = "You only change a letter to the one in `endGene`. The bank may force a longer route."
# block = "word-neighbours"
# args = '"AAAAAAAA", "AAAAAACC", ["AAAAAAAG","AAAAAACG","AAAAAACC"]'

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unseen = set(bank) - {startGene}
        queue = deque([(startGene, 0)])
        while queue:
            gene, count = queue.popleft()
            if gene == endGene:
                return count
            for i in range(len(gene)):
                for letter in endGene[i]:
                    mutated = gene[:i] + letter + gene[i + 1 :]
                    if mutated in unseen:
                        unseen.remove(mutated)
                        queue.append((mutated, count + 1))
        return -1
