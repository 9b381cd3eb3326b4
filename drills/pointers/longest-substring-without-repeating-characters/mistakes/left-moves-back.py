# says = "A character that has already left the window pulls your left end backwards."
# block = "variable-window"
# args = '"abba"'

class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last = {}
        left = best = 0
        for right, char in enumerate(s):
            if char in last:
                left = last[char] + 1
            last[char] = right
            best = max(best, right - left + 1)
        return best
