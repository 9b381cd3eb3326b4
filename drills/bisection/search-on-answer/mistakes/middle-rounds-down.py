# says = """With two candidates left, your middle is the lower one, so the range may never shrink, \
#   or you divide by 0."""
# block = "search-on-answer"
# args = '[2], 1'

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
