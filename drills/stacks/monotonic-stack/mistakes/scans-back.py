# says = "You look back over values that an earlier search has already ruled out."
# block = "monotonic-stack"

class Solution:
    def previousSmaller(self, nums: list[int]) -> list[int]:
        nearest = []
        for i, value in enumerate(nums):
            j = i - 1
            while j >= 0 and nums[j] >= value:
                j -= 1
            nearest.append(j)
        return nearest
