class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        before, lowest = [0] * len(prices), prices[0]
        for day in range(1, len(prices)):
            lowest = min(lowest, prices[day])
            before[day] = max(before[day - 1], prices[day] - lowest)
        best = highest = 0
        for day in reversed(range(len(prices))):
            highest = max(highest, prices[day])
            best = max(best, before[day] + highest - prices[day])
        return best
