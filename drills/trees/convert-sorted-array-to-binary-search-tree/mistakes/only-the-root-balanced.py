# says = "Your root is balanced, but the nodes below it are not. The rule holds at every node."
# block = "divide-and-conquer"
# args = '[1,2,3,4,5,6,7]'

from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        middle = len(nums) // 2
        left = right = None
        for value in nums[:middle]:
            left = TreeNode(value, left, None)
        for value in reversed(nums[middle + 1 :]):
            right = TreeNode(value, None, right)
        return TreeNode(nums[middle], left, right)
