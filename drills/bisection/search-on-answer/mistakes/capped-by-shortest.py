# says = "You never try a length beyond the shortest rope. A rope may go unused."
# block = "search-on-answer"
# args = '[1, 5], 1'

class Solution:
    def longestPiece(self, ropes: list[int], k: int) -> int:
        low, high = 0, min(ropes)
        while low < high:
            mid = (low + high + 1) // 2
            if sum(rope // mid for rope in ropes) >= k:
                low = mid
            else:
                high = mid - 1
        return low
