# says = """You treat the stone that is left from a smash as the heaviest. Others may now be \
#   heavier."""
# block = "top-k-heap"
# args = '[10, 8, 7, 6, 5]'

class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        stones.sort()
        while len(stones) > 1:
            first, second = stones.pop(), stones.pop()
            if first != second:
                stones.append(abs(first - second))
        return stones[0] if stones else 0
