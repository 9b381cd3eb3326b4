# says = "Each group holds only its latest word. Add to a group instead of replacing it."
# block = "group-by-key"
# args = '["ab", "acb"]'

from collections import defaultdict


class Solution:
    def groupByEnds(self, words: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in words:
            groups[word[0], word[-1]] = [word]
        return list(groups.values())
