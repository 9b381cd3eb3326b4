# says = "Each step shifts the whole list. A value need not visit every index on its way."
# block = "range-reverse"

class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for _ in range(k % len(nums)):
            nums.insert(0, nums.pop())
