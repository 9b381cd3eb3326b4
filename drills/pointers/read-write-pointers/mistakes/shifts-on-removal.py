# says = "Each removal shifts the rest of the list. A keeper needs to move only once."
# block = "read-write-pointers"

class Solution:
    def packWithout(self, nums: list[int], unwanted: int) -> int:
        removed = nums.count(unwanted)
        for _ in range(removed):
            nums.remove(unwanted)
            nums.append(unwanted)
        return len(nums) - removed
