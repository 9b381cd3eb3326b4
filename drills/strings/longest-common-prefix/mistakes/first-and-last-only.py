# says = "You compare only the first and the last text, but the list is not sorted."
# block = "longest-common-prefix"
# args = '["ab", "ax", "ab"]'

class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first = strs[0]
        for i, letter in enumerate(first):
            for text in strs[-1:]:
                if i == len(text) or text[i] != letter:
                    return first[:i]
        return first
