# says = "Your range stops shrinking when two versions are left, so the loop never ends."
# block = "lower-bound"
# args = '2, 2'

class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            mid = (low + high) // 2
            if isBadVersion(mid):
                high = mid
            else:
                low = mid
        return low
