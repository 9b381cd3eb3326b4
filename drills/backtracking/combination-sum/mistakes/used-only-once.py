# says = "You use each candidate at most once, but it may be used again."
# block = "combination-sum"
# args = '[2], 4'

class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        combinations, chosen = [], []

        def decide(index: int, left: int) -> None:
            if left == 0:
                combinations.append(chosen.copy())
            elif left > 0 and index < len(candidates):
                chosen.append(candidates[index])
                decide(index + 1, left - candidates[index])
                chosen.pop()
                decide(index + 1, left)

        decide(0, target)
        return combinations
