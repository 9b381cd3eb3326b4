# says = """Different letters can add up to the same number, so your key merges words that are not \
#   anagrams."""
# block = "group-by-key"
# args = '["ad", "bc"]'

from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in strs:
            groups[sum(map(ord, word))].append(word)
        return list(groups.values())
