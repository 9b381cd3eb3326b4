# says = "You go through the range one number at a time, and it can hold two billion."
# block = "lowest-set-bit"

class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        result = left
        for num in range(left + 1, right + 1):
            result &= num
            if result == 0:
                break
        return result
