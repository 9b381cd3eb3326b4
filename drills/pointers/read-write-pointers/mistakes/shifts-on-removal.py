class Solution:
    def packWithout(self, nums: list[int], unwanted: int) -> int:
        removed = nums.count(unwanted)
        for _ in range(removed):
            nums.remove(unwanted)
            nums.append(unwanted)
        return len(nums) - removed
