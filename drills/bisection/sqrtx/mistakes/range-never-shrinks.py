# says = "Your search never ends once two candidates are left."
# block = "search-on-answer"
# args = '8'

class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x
        while low < high:
            mid = (low + high) // 2
            if mid * mid <= x:
                low = mid
            else:
                high = mid - 1
        return low
