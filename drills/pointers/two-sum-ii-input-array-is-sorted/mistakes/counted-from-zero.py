# says = "Both positions are one too low. They are counted from 1."
# block = "two-sum-ii-input-array-is-sorted"
# args = '[1, 2], 3'

class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while numbers[left] + numbers[right] != target:
            if numbers[left] + numbers[right] < target:
                left += 1
            else:
                right -= 1
        return [left, right]
