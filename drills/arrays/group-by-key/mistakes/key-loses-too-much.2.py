from collections import defaultdict


class Solution:
    def groupByEnds(self, words: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in words:
            groups[word[0]].append(word)
        return list(groups.values())
