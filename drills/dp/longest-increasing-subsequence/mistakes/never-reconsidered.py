# says = """You keep whatever rises, and never go back on it. A smaller value that comes later can \
#   lead further."""
# block = "prefix-dp"
# args = '[3, 1, 2]'

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # tails[k] is the smallest value that ends an increasing subsequence of length k + 1.
        tails = []
        for num in nums:
            at = bisect_left(tails, num)
            if at == len(tails):
                tails.append(num)
        return len(tails)
