# says = "When `x` is not a square, your answer is one too large."
# block = "search-on-answer"
# args = '8'

class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x
        while low < high:
            # Rounding down would never move `low` once two candidates are left.
            mid = (low + high + 1) // 2
            if mid * mid <= x:
                low = mid
            else:
                high = mid - 1
        return low if low * low == x else low + 1
