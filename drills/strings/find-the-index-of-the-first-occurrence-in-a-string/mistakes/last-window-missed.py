# says = "You miss a match that ends at the last letter."
# block = "fixed-window"
# args = '"ab", "b"'

class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        width = len(needle)
        for start in range(len(haystack) - width):
            if haystack[start : start + width] == needle:
                return start
        return -1
