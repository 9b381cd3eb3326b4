# says = "You answer 1 without testing it. Even that length may give too few pieces."
# block = "search-on-answer"
# args = '[1], 2'

class Solution:
    def longestPiece(self, ropes: list[int], k: int) -> int:
        low, high = 1, max(ropes)
        while low < high:
            mid = (low + high + 1) // 2
            if sum(rope // mid for rope in ropes) >= k:
                low = mid
            else:
                high = mid - 1
        return low
