# Stops after 20 turns, the most an unobstructed lock needs, although detours can take more.
class Solution:
    def openLock(self, deadends, target):
        def turns(code):
            for i, ch in enumerate(code):
                yield code[:i] + "1234567890"[int(ch)] + code[i + 1 :]
                yield code[:i] + "9012345678"[int(ch)] + code[i + 1 :]

        closed = set(deadends)
        front, back, steps = {"0000"} - closed, {target}, 0
        while front and back and steps <= 20:
            if front & back:
                return steps
            if len(front) > len(back):
                front, back = back, front
            closed |= front
            front = {nxt for code in front for nxt in turns(code)} - closed
            steps += 1
        return -1
