class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        def only_in(nums: list[int], other: list[int]) -> list[int]:
            skip = set(other)
            values = []
            for num in nums:
                if num not in skip:
                    skip.add(num)
                    values.append(num)
            return values

        return [only_in(nums1, nums2), only_in(nums2, nums1)]
