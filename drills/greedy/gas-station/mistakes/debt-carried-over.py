# says = "When you move the start, the shortfall of the failed trip stays in your tank."
# block = "running-best"
# args = '[0, 1, 2], [3, 0, 0]'

class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = total = 0
        for i in range(len(gas)):
            gain = gas[i] - cost[i]
            total += gain
            tank += gain
            if tank < 0:
                start = i + 1
        return start if total >= 0 else -1
