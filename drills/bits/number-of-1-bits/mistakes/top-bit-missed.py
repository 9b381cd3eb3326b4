# says = "Your count is one short. Check where your loop stops: the highest 1 counts too."
# block = "lowest-set-bit"
# args = '3'

class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        while n > 1:
            count += n & 1
            n >>= 1
        return count
