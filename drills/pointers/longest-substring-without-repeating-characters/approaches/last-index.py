class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_index = {}
        left = best = 0
        for right, char in enumerate(s):
            if char in last_index:
                left = max(left, last_index[char] + 1)
            last_index[char] = right
            best = max(best, right - left + 1)
        return best
