# says = """You lose the combinations that hold a value more than once. When is a second copy \
#   not a repeat?"""
# block = "skip-duplicates"
# args = '[2, 2], 4'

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
                if i > 0 and candidates[i] == candidates[i - 1]:
                    continue
                chosen.append(candidates[i])
                extend(i + 1, left - candidates[i])
                chosen.pop()

        extend(0, target)
        return combinations
