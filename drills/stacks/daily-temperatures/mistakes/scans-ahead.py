# says = "You search ahead from every day, over the same cold days again and again."
# block = "monotonic-stack"

class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        for day, today in enumerate(temperatures):
            for later in range(day + 1, len(temperatures)):
                if temperatures[later] > today:
                    waits[day] = later - day
                    break
        return waits
