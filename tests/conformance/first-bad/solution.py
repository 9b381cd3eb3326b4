class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 0, n + 1
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if isBadVersion(middle) else (middle + 1, high)
        return low
