# O(n²): marks every landing place of every jump.
class Solution:
    def farthestReach(self, jumps: list[int]) -> int:
        n = len(jumps)
        reachable = [False] * n
        reachable[0] = True
        farthest = 0
        for i, jump in enumerate(jumps):
            if reachable[i]:
                farthest = i
                for j in range(i + 1, min(n, i + jump + 1)):
                    reachable[j] = True
        return farthest
