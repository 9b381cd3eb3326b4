# says = "You overwrite values of `nums1` before you have used them."
# block = "merge-sorted-array"
# args = '[2, 0], 1, [1], 1'

class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        i = j = 0
        while j < n:
            if i < m and nums1[i] <= nums2[j]:
                nums1[i + j] = nums1[i]
                i += 1
            else:
                nums1[i + j] = nums2[j]
                j += 1
