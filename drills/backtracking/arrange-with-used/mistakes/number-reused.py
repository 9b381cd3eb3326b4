# says = "A number appears twice in one sequence."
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
            for number in range(1, n + 1):
                if not used[number]:
                    placed.append(number)
                    extend()
                    placed.pop()
                    used[number] = False

        extend()
        return sequences
