# says = """You try the same rest of the string again and again. If it failed once, it will fail \
#   again."""
# block = "prefix-dp"

class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        def splits(start: int) -> bool:
            if start == len(s):
                return True
            return any(s.startswith(word, start) and splits(start + len(word)) for word in wordDict)

        return splits(0)
