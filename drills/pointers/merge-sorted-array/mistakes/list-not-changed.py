# says = "You build a new list, and the caller's `nums1` does not change."
# block = "merge-sorted-array"
# args = '[1, 0], 1, [2], 1'

class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1 = sorted(nums1[:m] + nums2)
