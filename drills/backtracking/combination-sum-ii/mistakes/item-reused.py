# says = """You use a value more often than it occurs. Where do you go on from after choosing \
#   an item?"""
# block = "choose-or-skip"
# args = '[2], 4'

class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        combinations, chosen = [], []

        def extend(start: int, left: int) -> None:
            if left == 0:
                combinations.append(chosen.copy())
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                if i > start and candidates[i] == candidates[i - 1]:
                    continue
                chosen.append(candidates[i])
                extend(i, left - candidates[i])
                chosen.pop()

        extend(0, target)
        return combinations
