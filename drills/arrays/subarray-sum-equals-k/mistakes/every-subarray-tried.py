# says = """You try every start with every end. For a given end, you know which earlier total you \
#   need."""
# block = "complement-lookup"

class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        count = 0
        for start in range(len(nums)):
            total = 0
            for num in nums[start:]:
                total += num
                if total == k:
                    count += 1
        return count
