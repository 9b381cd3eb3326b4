# says = """You find each combination many times and throw the repeats away. With many equal \
#   values, that never finishes."""
# block = "skip-duplicates"

class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        combinations, chosen = set(), []

        def extend(start: int, left: int) -> None:
            if left == 0:
                combinations.add(tuple(chosen))
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                chosen.append(candidates[i])
                extend(i + 1, left - candidates[i])
                chosen.pop()

        extend(0, target)
        return [list(combination) for combination in combinations]
