# says = "Each day answers at most one earlier day in your code. Several may be waiting for it."
# block = "monotonic-stack"
# args = '[50, 40, 60]'

class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []
        for i, today in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < today:
                day = waiting.pop()
                waits[day] = i - day
            waiting.append(i)
        return waits
