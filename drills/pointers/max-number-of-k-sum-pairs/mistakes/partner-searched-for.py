# says = "You search a list for each value's partner, which takes too long."
# block = "complement-lookup"

class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting = []
        pairs = 0
        for num in nums:
            if k - num in waiting:
                waiting.remove(k - num)
                pairs += 1
            else:
                waiting.append(num)
        return pairs
