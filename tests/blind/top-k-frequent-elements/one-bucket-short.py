from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        buckets = [[] for _ in range(len(nums))]
        for num, count in Counter(nums).items():
            buckets[count].append(num)
        result = []
        for bucket in reversed(buckets):
            result.extend(bucket)
        return result[:k]
