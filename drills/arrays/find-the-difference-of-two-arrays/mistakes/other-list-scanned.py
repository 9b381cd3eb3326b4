# says = "You scan a whole list to find out whether it holds a value."
# block = "complement-lookup"

class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        def only_in(nums: list[int], other: list[int]) -> list[int]:
            skip = list(other)
            values = []
            for num in nums:
                if num not in skip:
                    skip.append(num)
                    values.append(num)
            return values

        return [only_in(nums1, nums2), only_in(nums2, nums1)]
