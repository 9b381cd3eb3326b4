# says = "You return which day is warmer, but the wait for it is wanted."
# block = "daily-temperatures"
# args = '[60, 40, 50]'

class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []
        for i, today in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < today:
                day = waiting.pop()
                waits[day] = i
            waiting.append(i)
        return waits
