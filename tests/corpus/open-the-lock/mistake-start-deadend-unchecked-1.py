class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead = set(deadends)
        queue = [("0000", 0)]
        seen = {"0000"}
        while queue:
            code, turns = queue.pop(0)
            if code == target:
                return turns
            for i in range(4):
                for step in (1, -1):
                    digit = (int(code[i]) + step) % 10
                    nxt = code[:i] + str(digit) + code[i + 1 :]
                    if nxt not in seen and nxt not in dead:
                        seen.add(nxt)
                        queue.append((nxt, turns + 1))
        return -1
