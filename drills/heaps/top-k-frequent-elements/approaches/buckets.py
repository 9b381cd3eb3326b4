from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        buckets = [[] for _ in range(max(counts.values()) + 1)]
        for num, count in counts.items():
            buckets[count].append(num)
        return [num for bucket in reversed(buckets) for num in bucket][:k]
