# says = "A place that one word reaches gets unmarked when another does not. One way is enough."
# block = "prefix-dp"
# args = '"ab", ["ab", "a"]'

class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            if not splits[start]:
                continue
            for word in wordDict:
                if start + len(word) <= len(s):
                    splits[start + len(word)] = s.startswith(word, start)
        return splits[-1]
