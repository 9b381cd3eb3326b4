# says = """Your sort compares numbers as text, so 10 comes before 9. JavaScript's `sort()` does \
#   that unless it is told how to compare."""
# block = "3sum"
# args = '[-3, -2, -1, 4]'

class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        # This is the order that JavaScript's bare sort() gives.
        nums.sort(key=str)
        triples = []
        for i, first in enumerate(nums):
            if first > 0:
                break
            if i > 0 and first == nums[i - 1]:
                continue
            left, right = i + 1, len(nums) - 1
            while left < right:
                total = first + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([first, nums[left], nums[right]])
                    left += 1
                    while left < right and nums[left] == nums[left - 1]:
                        left += 1
        return triples
