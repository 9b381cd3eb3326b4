# says = "You take the projects in order of their capital. Another possible project may pay more."
# block = "unlock-heap"
# args = '1, 1, [1,5], [0,1]'

class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        for needed, profit in sorted(zip(capital, profits), key=lambda it: (it[0], -it[1]))[:k]:
            if needed <= w:
                w += profit
        return w
