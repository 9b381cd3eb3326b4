# says = "You list a combination once for each way to pick it from equal values."
# block = "skip-duplicates"
# args = '[2, 2], 2'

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
                chosen.append(candidates[i])
                extend(i + 1, left - candidates[i])
                chosen.pop()

        extend(0, target)
        return combinations
