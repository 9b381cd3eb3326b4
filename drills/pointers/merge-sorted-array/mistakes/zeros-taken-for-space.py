# says = "You treat every 0 in `nums1` as free space. A 0 among the first `m` is a value."
# block = "merge-sorted-array"
# args = '[0, 0], 1, [1], 1'

class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1[:] = sorted([num for num in nums1 if num != 0] + nums2)
