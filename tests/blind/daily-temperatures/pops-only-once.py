class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        result = [0] * len(temperatures)
        stack = []
        for i, temp in enumerate(temperatures):
            if stack and temperatures[stack[-1]] < temp:
                day = stack.pop()
                result[day] = i - day
            stack.append(i)
        return result
