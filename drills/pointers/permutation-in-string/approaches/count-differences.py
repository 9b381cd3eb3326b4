from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        surplus = Counter()
        surplus.subtract(s1)
        differing = len(surplus)

        def change(letter: str, amount: int) -> None:
            nonlocal differing
            if surplus[letter] == 0:
                differing += 1
            surplus[letter] += amount
            if surplus[letter] == 0:
                differing -= 1

        for i, letter in enumerate(s2):
            change(letter, 1)
            if i >= len(s1):
                change(s2[i - len(s1)], -1)
            if differing == 0:
                return True
        return False
