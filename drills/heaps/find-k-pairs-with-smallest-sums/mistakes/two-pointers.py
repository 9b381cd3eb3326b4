# says = """You only ever move forward in both lists, so you skip pairs. A value may be needed \
#   again later."""
# block = "k-way-merge"
# args = '[1,2], [1,3], 3'

class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        i = j = 0
        pairs = []
        while len(pairs) < k and j < len(nums2):
            pairs.append([nums1[i], nums2[j]])
            if i + 1 < len(nums1) and (
                j + 1 == len(nums2) or nums1[i + 1] + nums2[j] <= nums1[i] + nums2[j + 1]
            ):
                i += 1
            else:
                j += 1
        return pairs
