class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for i in range(len(s)):
            for left, right in ((i, i), (i, i + 1)):
                if right < len(s) and s[left] == s[right]:
                    count += 1
        return count
