# O(n²): counts each different value with a pass of its own.
class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return sorted(set(nums), key=nums.count, reverse=True)[:k]
