class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(len(word) for word in words)
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            if not splits[start]:
                continue
            for end in range(start + 1, min(start + longest, len(s)) + 1):
                if s[start:end] in words:
                    splits[end] = True
        return splits[-1]
