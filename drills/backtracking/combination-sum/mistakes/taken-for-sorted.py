# says = "You give up at the first candidate that is too large, but a later one may be smaller."
# block = "combination-sum"
# args = '[9, 2], 4'

class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        combinations, chosen = [], []

        def decide(index: int, left: int) -> None:
            if left == 0:
                combinations.append(chosen.copy())
            elif index < len(candidates) and candidates[index] <= left:
                chosen.append(candidates[index])
                decide(index, left - candidates[index])
                chosen.pop()
                decide(index + 1, left)

        decide(0, target)
        return combinations
