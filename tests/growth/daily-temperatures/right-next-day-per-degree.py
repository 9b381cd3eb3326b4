class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        n = len(temperatures)
        next_day = [n] * 102
        waits = [0] * n
        for day in reversed(range(n)):
            degrees = temperatures[day]
            warmer = min(next_day[degrees + 1 :])
            if warmer < n:
                waits[day] = warmer - day
            next_day[degrees] = day
        return waits
