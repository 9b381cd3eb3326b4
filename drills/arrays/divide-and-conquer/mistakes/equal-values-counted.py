# says = "You count two equal values as an inversion."
# block = "divide-and-conquer"
# args = '[1, 1]'

class Solution:
    def countInversions(self, nums: list[int]) -> int:
        if len(nums) < 2:
            return 0
        middle = len(nums) // 2
        left, right = nums[:middle], nums[middle:]
        count = self.countInversions(left) + self.countInversions(right)

        # The calls have sorted both halves. Merging them sorts nums for the caller.
        i = j = 0
        for out in range(len(nums)):
            if j == len(right) or (i < len(left) and left[i] < right[j]):
                nums[out] = left[i]
                i += 1
            else:
                nums[out] = right[j]
                j += 1
                count += len(left) - i
        return count
