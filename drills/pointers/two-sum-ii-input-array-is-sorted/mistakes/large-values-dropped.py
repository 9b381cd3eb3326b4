# says = """You pass over the values above `target`. With a negative partner, one of them can \
#   be in the pair."""
# block = "two-sum-ii-input-array-is-sorted"
# args = '[-7, 1, 10], 3'

class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while right > 0 and numbers[right] > target:
            right -= 1
        while left < right and numbers[left] + numbers[right] != target:
            if numbers[left] + numbers[right] < target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
