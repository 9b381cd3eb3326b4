# says = """Your search sets off from `0000` even when that is a dead end. The start is no code's \
#   neighbour, so the test for neighbours never sees it."""
# block = "open-the-lock"
# args = '["0000"], "0001"'

from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        goal = int(target)
        seen = {int(code) for code in deadends}

        seen.add(0)
        queue = deque([(0, 0)])
        while queue:
            code, turns = queue.popleft()
            if code == goal:
                return turns
            for place in (1, 10, 100, 1000):
                digit = code // place % 10
                for turned in ((digit + 1) % 10, (digit - 1) % 10):
                    neighbour = code + (turned - digit) * place
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append((neighbour, turns + 1))
        return -1
