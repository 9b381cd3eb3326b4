# says = """You cancel copies one for one. A value that is in both lists is left out, however \
#   many copies each has."""
# block = "complement-lookup"
# args = '[1, 1], [1]'

from collections import Counter


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        first, second = Counter(nums1), Counter(nums2)
        return [list(first - second), list(second - first)]
