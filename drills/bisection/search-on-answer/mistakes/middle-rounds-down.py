class Solution:
    def longestPiece(self, ropes: list[int], k: int) -> int:
        low, high = 0, max(ropes)
        while low < high:
            mid = (low + high) // 2
            if sum(rope // mid for rope in ropes) >= k:
                low = mid
            else:
                high = mid - 1
        return low
