class Solution:
    def search(self, nums: list[int], target: int) -> int:
        n = len(nums)

        def first_true(test):
            lo, hi = 0, n - 1
            while lo < hi:
                mid = (lo + hi) // 2
                if test(mid):
                    hi = mid
                else:
                    lo = mid + 1
            return lo

        pivot = first_true(lambda i: nums[i] <= nums[-1])
        rank = first_true(lambda i: nums[(pivot + i) % n] >= target)
        index = (pivot + rank) % n
        return index if nums[index] == target else -1
