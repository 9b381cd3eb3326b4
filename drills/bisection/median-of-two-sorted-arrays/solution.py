from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        a, b = nums1, nums2
        if len(a) > len(b):
            a, b = b, a
        total = len(a) + len(b)
        half = (total + 1) // 2
        low, high = 0, len(a)
        while low < high:
            mid = (low + high) // 2
            if a[mid] < b[half - mid - 1]:
                low = mid + 1
            else:
                high = mid
        i, j = low, half - low
        lower = max(a[i - 1] if i > 0 else -inf, b[j - 1] if j > 0 else -inf)
        if total % 2 == 1:
            return float(lower)
        upper = min(a[i] if i < len(a) else inf, b[j] if j < len(b) else inf)
        return (lower + upper) / 2
