class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        combinations, chosen = [], []

        def extend(start: int, left: int) -> None:
            if left == 0:
                combinations.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                if candidates[index] > left:
                    break
                chosen.append(candidates[index])
                extend(index, left - candidates[index])
                chosen.pop()

        extend(0, target)
        return combinations
