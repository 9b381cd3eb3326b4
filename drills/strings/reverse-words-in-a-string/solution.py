class Solution:
    def reverseWords(self, s: str) -> str:
        words = []
        end = len(s)
        while end > 0:
            start = end
            while start > 0 and s[start - 1] != " ":
                start -= 1
            if start < end:
                words.append(s[start:end])
            end = start - 1
        return " ".join(words)
