class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        width = len(needle)
        for start in range(len(haystack) - width + 1):
            if haystack[start : start + width] == needle:
                return start
        return -1
