# says = "You accept a word without asking whether all that comes before it can be cut up."
# block = "prefix-dp"
# args = '"ab", ["b"]'

class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            for word in wordDict:
                if s.startswith(word, start):
                    splits[start + len(word)] = True
        return splits[-1]
