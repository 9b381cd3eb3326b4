class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]

        entry = 0
        while entry != slow:
            entry, slow = nums[entry], nums[slow]
        return entry
