class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        for day in reversed(range(len(temperatures) - 1)):
            later = day + 1
            while temperatures[later] <= temperatures[day] and waits[later] > 0:
                later += waits[later]
            if temperatures[later] > temperatures[day]:
                waits[day] = later - day
        return waits
