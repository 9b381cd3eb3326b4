# says = "You count every binary digit, the zeros as well as the ones."
# block = "number-of-1-bits"
# args = '2'

class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        while n:
            n >>= 1
            count += 1
        return count
