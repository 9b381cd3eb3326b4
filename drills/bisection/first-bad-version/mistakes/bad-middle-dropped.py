# says = "You drop a bad middle from the range, though it may be the first bad version."
# block = "lower-bound"
# args = '3, 2'

class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            mid = (low + high) // 2
            if isBadVersion(mid):
                high = mid - 1
            else:
                low = mid + 1
        return low
