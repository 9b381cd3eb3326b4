class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        def solve(lo, hi):
            """Return the total, best prefix, best suffix and best sum of nums[lo..hi]."""
            if lo == hi:
                return (nums[lo],) * 4
            mid = (lo + hi) // 2
            l_total, l_prefix, l_suffix, l_best = solve(lo, mid)
            r_total, r_prefix, r_suffix, r_best = solve(mid + 1, hi)
            return (
                l_total + r_total,
                max(l_prefix, l_total + r_prefix),
                max(r_suffix, r_total + l_suffix),
                max(l_best, r_best, l_suffix + r_prefix),
            )

        return solve(0, len(nums) - 1)[3]
