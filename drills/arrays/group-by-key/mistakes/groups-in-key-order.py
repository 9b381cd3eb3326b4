# says = """The groups are right, but they come in the order of their keys instead of the order of \
#   first appearance."""
# block = "group-by-key"
# args = '["b", "a"]'

from collections import defaultdict


class Solution:
    def groupByEnds(self, words: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in words:
            groups[word[0], word[-1]].append(word)
        return [groups[key] for key in sorted(groups)]
