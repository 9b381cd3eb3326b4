class Solution:
    def longestPiece(self, ropes: list[int], k: int) -> int:
        length = 0
        while sum(rope // (length + 1) for rope in ropes) >= k:
            length += 1
        return length
