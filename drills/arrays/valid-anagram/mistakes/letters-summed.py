class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sum(map(ord, s)) == sum(map(ord, t))
