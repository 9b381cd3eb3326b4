# says = """When a match fails part of the way, you miss one that starts among the letters you \
#   have just read."""
# block = "find-the-index-of-the-first-occurrence-in-a-string"
# args = '"aaab", "aab"'

class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        matched = 0
        for i, letter in enumerate(haystack):
            matched = matched + 1 if letter == needle[matched] else 0
            if matched == len(needle):
                return i - matched + 1
        return -1
