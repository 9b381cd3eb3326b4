# says = """You list one combination in several orders. Once you have moved past a candidate, may \
#   you go back to it?"""
# block = "choose-or-skip"
# args = '[2, 3], 5'

class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        combinations, chosen = [], []

        def decide(index: int, left: int) -> None:
            if left == 0:
                combinations.append(chosen.copy())
            elif left > 0 and index < len(candidates):
                chosen.append(candidates[index])
                decide(0, left - candidates[index])
                chosen.pop()
                decide(index + 1, left)

        decide(0, target)
        return combinations
