class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for i, first in enumerate(nums):
            if first > 0:
                break
            if i > 0 and first == nums[i - 1]:
                continue
            seen = set()
            for third in nums[i + 1 :]:
                second = -first - third
                if second in seen and (not triples or triples[-1] != [first, second, third]):
                    triples.append([first, second, third])
                seen.add(third)
        return triples
