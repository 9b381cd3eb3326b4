# says = "You try the lengths one by one. One test can rule out half of them."
# block = "search-on-answer"

class Solution:
    def longestPiece(self, ropes: list[int], k: int) -> int:
        length = 0
        while sum(rope // (length + 1) for rope in ropes) >= k:
            length += 1
        return length
