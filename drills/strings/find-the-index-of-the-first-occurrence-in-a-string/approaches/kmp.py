class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        # border[i] is the length of the longest proper prefix of needle[: i + 1] that also ends it.
        border = [0] * len(needle)

        def extend(matched: int, letter: str) -> int:
            while matched > 0 and needle[matched] != letter:
                matched = border[matched - 1]
            return matched + 1 if needle[matched] == letter else 0

        for i in range(1, len(needle)):
            border[i] = extend(border[i - 1], needle[i])
        matched = 0
        for i, letter in enumerate(haystack):
            matched = extend(matched, letter)
            if matched == len(needle):
                return i - matched + 1
        return -1
