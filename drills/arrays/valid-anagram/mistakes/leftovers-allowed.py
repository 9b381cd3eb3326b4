# says = """You accept a text that is only a part of the other. No letter may be left over on \
#   either side."""
# block = "valid-anagram"
# args = '"ab", "a"'

from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return not (Counter(t) - Counter(s))
