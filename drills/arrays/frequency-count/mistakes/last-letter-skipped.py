# says = "The last letter of the text is never counted. Check where your loop stops."
# block = "frequency-count"
# args = '"ab"'

class Solution:
    def letterCounts(self, s: str) -> list[int]:
        counts = [0] * 26
        for i in range(len(s) - 1):
            counts[ord(s[i]) - ord("a")] += 1
        return counts
