class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        def neighbours(code: str) -> list[str]:
            return [
                code[:i] + str((int(code[i]) + turn) % 10) + code[i + 1 :]
                for i in range(4)
                for turn in (1, -1)
            ]

        seen = set(deadends)
        if "0000" in seen:
            return -1
        if target == "0000":
            return 0

        front, other = {"0000"}, {target}
        seen |= front | other
        turns = 0
        while front:
            turns += 1
            level = set()
            for code in front:
                for neighbour in neighbours(code):
                    if neighbour in other:
                        return turns
                    if neighbour not in seen:
                        seen.add(neighbour)
                        level.add(neighbour)
            front, other = (level, other) if len(level) <= len(other) else (other, level)
        return -1
