class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = lead = 0
        for num in nums:
            if lead == 0:
                candidate = num
            lead += 1 if num == candidate else -1
        return candidate
