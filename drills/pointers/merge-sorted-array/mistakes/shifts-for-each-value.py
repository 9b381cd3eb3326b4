# says = "You shift `nums1` again for each value of `nums2`. A value needs to move only once."
# block = "merge-pointers"

class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        for j in range(n):
            i = m + j
            while i > 0 and nums1[i - 1] > nums2[j]:
                nums1[i] = nums1[i - 1]
                i -= 1
            nums1[i] = nums2[j]
