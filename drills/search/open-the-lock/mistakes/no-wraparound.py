# says = "Your dials stop at the ends. Each is a ring: 9 turns up to 0, and 0 turns down to 9."
# block = "dial-neighbours"
# args = '["1111"], "0009"'

from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        goal = int(target)
        seen = {int(code) for code in deadends}
        if 0 in seen:
            return -1

        seen.add(0)
        queue = deque([(0, 0)])
        while queue:
            code, turns = queue.popleft()
            if code == goal:
                return turns
            for place in (1, 10, 100, 1000):
                digit = code // place % 10
                for turned in (min(digit + 1, 9), max(digit - 1, 0)):
                    neighbour = code + (turned - digit) * place
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append((neighbour, turns + 1))
        return -1
