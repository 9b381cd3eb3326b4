class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        wordDict.sort(key=len)
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            if not splits[start]:
                continue
            for word in wordDict:
                if s.startswith(word, start):
                    splits[start + len(word)] = True
                    break
        return splits[-1]
