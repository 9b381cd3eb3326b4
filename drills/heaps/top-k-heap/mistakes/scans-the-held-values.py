class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        held = []
        for num in nums:
            held.append(num)
            if len(held) > k:
                held.remove(min(held))
        return sorted(held)
