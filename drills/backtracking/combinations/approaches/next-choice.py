class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        choices, chosen = [], list(range(1, k + 1))
        while True:
            choices.append(chosen.copy())
            i = k - 1
            while i >= 0 and chosen[i] == n - k + i + 1:
                i -= 1
            if i < 0:
                return choices
            chosen[i:] = range(chosen[i] + 1, chosen[i] + 1 + k - i)
