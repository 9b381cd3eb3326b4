class Solution:
    def ascendingSelections(self, n: int, k: int) -> list[list[int]]:
        selections, chosen = [], []

        def decide(number: int) -> None:
            if len(chosen) == k:
                selections.append(chosen.copy())
            elif n - number >= k - len(chosen):
                chosen.append(number)
                decide(number + 1)
                chosen.pop()
                decide(number + 1)

        decide(1)
        return selections
