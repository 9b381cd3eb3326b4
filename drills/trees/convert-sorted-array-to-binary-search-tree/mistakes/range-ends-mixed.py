# says = """Some values are missing from your tree. Does your range include its upper end? Every \
#   call must agree on that."""
# block = "divide-and-conquer"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        def build(low, high):  # The tree of nums[low:high].
            if low >= high:
                return None
            middle = (low + high) // 2
            return TreeNode(nums[middle], build(low, middle - 1), build(middle + 1, high))

        return build(0, len(nums))
