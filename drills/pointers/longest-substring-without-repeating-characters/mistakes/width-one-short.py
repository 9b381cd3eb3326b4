# says = """Your length is one short. How many characters are in a window whose two ends are the \
#   same index?"""
# block = "longest-substring-without-repeating-characters"
# args = '"a"'

from collections import Counter


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        counts = Counter()
        left = best = 0
        for right, char in enumerate(s):
            counts[char] += 1
            while counts[char] > 1:
                counts[s[left]] -= 1
                left += 1
            best = max(best, right - left)
        return best
