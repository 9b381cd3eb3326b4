# says = "All your sequences ascend. A smaller number may follow a larger one."
# block = "arrange-with-used"
# args = '2, 2'

class Solution:
    def arrangements(self, n: int, k: int) -> list[list[int]]:
        sequences, placed = [], []
        used = [False] * (n + 1)

        def extend() -> None:
            if len(placed) == k:
                sequences.append(placed.copy())
                return
            for number in range(placed[-1] + 1 if placed else 1, n + 1):
                if not used[number]:
                    used[number] = True
                    placed.append(number)
                    extend()
                    placed.pop()
                    used[number] = False

        extend()
        return sequences
