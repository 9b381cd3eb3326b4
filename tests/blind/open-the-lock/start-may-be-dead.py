from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = set(deadends)
        seen.add("0000")
        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for i in range(4):
                for step in (1, -1):
                    nxt = code[:i] + str((int(code[i]) + step) % 10) + code[i + 1 :]
                    if nxt not in seen:
                        seen.add(nxt)
                        queue.append((nxt, turns + 1))
        return -1
