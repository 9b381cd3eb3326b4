class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        sets = []
        for mask in range(1 << 9):
            chosen = [bit + 1 for bit in range(9) if mask >> bit & 1]
            if len(chosen) == k and sum(chosen) == n:
                sets.append(chosen)
        return sets
