# says = "You change only the last digit. When that is a 9, others must change too."
# block = "carry-add"
# args = '[1, 9]'

class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        if digits[-1] < 9:
            digits[-1] += 1
            return digits
        return digits[:-1] + [1, 0]
