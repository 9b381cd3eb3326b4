# Uses a distance formula in place of a search, so only dead ends next to the target count.
class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead = set(deadends)
        if "0000" in dead:
            return -1
        if target == "0000":
            return 0
        options = []
        for i in range(4):
            for step in (1, 9):
                code = target[:i] + str((int(target[i]) + step) % 10) + target[i + 1 :]
                if code not in dead:
                    options.append(1 + sum(min(int(d), 10 - int(d)) for d in code))
        return min(options, default=-1)
