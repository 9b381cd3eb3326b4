# says = "A later text may be shorter than the first."
# block = "longest-common-prefix"
# args = '["ab", "a"]'

class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first = strs[0]
        for i, letter in enumerate(first):
            for text in strs:
                if text[i] != letter:
                    return first[:i]
        return first
