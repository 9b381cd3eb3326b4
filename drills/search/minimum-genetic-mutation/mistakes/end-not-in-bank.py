# says = "You allow the last mutation even when `endGene` is not in the bank."
# block = "minimum-genetic-mutation"
# args = '"AAAAAAAA", "AAAAAAAC", []'

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unseen = {*bank, endGene} - {startGene}
        queue = deque([(startGene, 0)])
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
