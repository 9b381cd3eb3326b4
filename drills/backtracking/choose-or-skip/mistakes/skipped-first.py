# says = """You have the right selections in the opposite order. Which branch holds those that \
#   come first?"""
# block = "choose-or-skip"
# args = '2, 1'

class Solution:
    def ascendingSelections(self, n: int, k: int) -> list[list[int]]:
        selections, chosen = [], []

        def decide(number: int) -> None:
            if len(chosen) == k:
                selections.append(chosen.copy())
            elif n - number + 1 >= k - len(chosen):
                decide(number + 1)
                chosen.append(number)
                decide(number + 1)
                chosen.pop()

        decide(1)
        return selections
