class Solution:
    def longestPalindrome(self, s: str) -> str:
        def widest(left: int, right: int) -> str:
            while left > 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1 : right]

        return max((widest(j, i + 1) for i in range(len(s)) for j in (i - 1, i)), key=len)
