# O(k·n^k): builds every sequence, then drops those with a repeat.
from itertools import product


class Solution:
    def arrangements(self, n: int, k: int) -> list[list[int]]:
        sequences = product(range(1, n + 1), repeat=k)
        return [list(sequence) for sequence in sequences if len(set(sequence)) == k]
