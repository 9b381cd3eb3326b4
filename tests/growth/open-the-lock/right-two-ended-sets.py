class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        def turns(code):
            for i, digit in enumerate(code):
                for step in (1, -1):
                    yield code[:i] + str((int(digit) + step) % 10) + code[i + 1 :]

        closed = set(deadends)
        if "0000" in closed:
            return -1
        if target == "0000":
            return 0
        near, far = {"0000"}, {target}
        count = 0
        while near and far:
            if len(near) > len(far):
                near, far = far, near
            closed |= near
            near = {other for code in near for other in turns(code) if other not in closed}
            count += 1
            if near & far:
                return count
        return -1
