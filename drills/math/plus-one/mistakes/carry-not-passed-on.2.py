class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        digits[-1] += 1
        return digits
