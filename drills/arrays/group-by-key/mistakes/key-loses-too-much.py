# says = """Words with different ends land in one group. Can two different pairs of letters give \
#   your key the same value?"""
# block = "group-by-key"
# args = '["ab", "ba"]'

from collections import defaultdict


class Solution:
    def groupByEnds(self, words: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in words:
            groups[ord(word[0]) + ord(word[-1])].append(word)
        return list(groups.values())
