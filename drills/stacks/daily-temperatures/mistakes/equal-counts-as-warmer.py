# says = "You take an equal day for a warmer one."
# block = "daily-temperatures"
# args = '[50, 50]'

class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []
        for i, today in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] <= today:
                day = waiting.pop()
                waits[day] = i - day
            waiting.append(i)
        return waits
