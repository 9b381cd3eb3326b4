# says = """Your key joins the counts with nothing between them, so counts of two digits can be \
#   read in more than one way."""
# block = "group-by-key"
# args = '["abbbbbbbbbb", "aaaaaaaaaaa"]'

from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in strs:
            counts = [0] * 26
            for letter in word:
                counts[ord(letter) - ord("a")] += 1
            groups["".join(map(str, counts))].append(word)
        return list(groups.values())
