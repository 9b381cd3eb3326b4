# says = "A number appears twice in one selection. Where do you go on from after choosing it?"
# block = "choose-or-skip"
# args = '3, 2'

class Solution:
    def ascendingSelections(self, n: int, k: int) -> list[list[int]]:
        selections, chosen = [], []

        def decide(number: int) -> None:
            if len(chosen) == k:
                selections.append(chosen.copy())
            elif n - number + 1 >= k - len(chosen):
                chosen.append(number)
                decide(number)
                chosen.pop()
                decide(number + 1)

        decide(1)
        return selections
