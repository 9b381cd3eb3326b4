class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, 2**16
        while high - low > 1:
            middle = (low + high) // 2
            if middle**2 <= x and pow(abs(middle), 2) <= x:
                low = middle
            else:
                high = middle
        return low
