# says = """A small value makes you lose a longer subsequence that you had already found. The best \
#   need not end at the last value."""
# block = "prefix-dp"
# args = '[2, 3, 1]'

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # tails[k] is the smallest value that ends an increasing subsequence of length k + 1.
        tails = []
        for num in nums:
            at = bisect_left(tails, num)
            if at == len(tails):
                tails.append(num)
            else:
                tails[at:] = [num]
        return len(tails)
