# says = "You read past the end of `haystack` when it ends with the first part of `needle`."
# block = "fixed-window"
# args = '"ba", "ab"'

class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        width = len(needle)
        for start in range(len(haystack)):
            if all(haystack[start + i] == needle[i] for i in range(width)):
                return start
        return -1
