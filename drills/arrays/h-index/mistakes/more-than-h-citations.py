# says = "A paper with exactly h citations counts."
# block = "h-index"
# args = '[2, 2]'

class Solution:
    def hIndex(self, citations: list[int]) -> int:
        ranked = enumerate(sorted(citations, reverse=True), 1)
        return sum(count > rank for rank, count in ranked)
