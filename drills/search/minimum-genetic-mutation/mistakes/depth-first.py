# says = "You return the first sequence that you find, which need not be the shortest."
# block = "implicit-graph-bfs"
# args = '"AAAAAAAA", "AAAAAAAG", ["AAAAAAAC","AAAAAAAG"]'

class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unseen = set(bank) - {startGene}

        def search(gene: str, count: int) -> int:
            if gene == endGene:
                return count
            for i in range(len(gene)):
                for letter in "ACGT":
                    mutated = gene[:i] + letter + gene[i + 1 :]
                    if mutated in unseen:
                        unseen.remove(mutated)
                        found = search(mutated, count + 1)
                        if found != -1:
                            return found
            return -1

        return search(startGene, 0)
