# says = "You let equal values follow each other. Each must be strictly greater."
# block = "longest-increasing-subsequence"
# args = '[1, 1]'

from bisect import bisect_right


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # tails[k] is the smallest value that ends an increasing subsequence of length k + 1.
        tails = []
        for num in nums:
            at = bisect_right(tails, num)
            if at == len(tails):
                tails.append(num)
            else:
                tails[at] = num
        return len(tails)
