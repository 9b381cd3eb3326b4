class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = set()
        for i, first in enumerate(nums):
            if first > 0:
                break
            if i > 0 and first == nums[i - 1]:
                continue
            seen = set()
            for third in nums[i + 1 :]:
                if -first - third in seen:
                    triples.add((first, -first - third, third))
                seen.add(third)
        return [list(triple) for triple in triples]
