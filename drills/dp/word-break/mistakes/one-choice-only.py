# says = """You commit to one word that fits. It may strand the rest of the string where another \
#   would not."""
# block = "prefix-dp"
# args = '"abc", ["a", "abc"]'

class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            if not splits[start]:
                continue
            for word in wordDict:
                if s.startswith(word, start):
                    splits[start + len(word)] = True
                    break
        return splits[-1]
