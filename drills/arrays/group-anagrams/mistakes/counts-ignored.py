# says = "Your key says which letters a word has, but not how many of each."
# block = "frequency-count"
# args = '["a", "aa"]'

from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in strs:
            counts = [0] * 26
            for letter in word:
                counts[ord(letter) - ord("a")] = 1
            groups[tuple(counts)].append(word)
        return list(groups.values())
