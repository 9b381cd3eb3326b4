# says = "You reject a length that gives exactly k pieces."
# block = "search-on-answer"
# args = '[4], 2'

class Solution:
    def longestPiece(self, ropes: list[int], k: int) -> int:
        low, high = 0, max(ropes)
        while low < high:
            mid = (low + high + 1) // 2
            if sum(rope // mid for rope in ropes) > k:
                low = mid
            else:
                high = mid - 1
        return low
