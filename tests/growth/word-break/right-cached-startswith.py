from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        @cache
        def breaks(start):
            if start == len(s):
                return True
            for word in wordDict:
                if s.startswith(word, start) and breaks(start + len(word)):
                    return True
            return False

        return breaks(0)
