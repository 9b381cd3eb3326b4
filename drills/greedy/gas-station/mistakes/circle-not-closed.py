# says = """You return a start from which you reach the last station, but cannot get all the way \
#   round."""
# block = "gas-station"
# args = '[0, 2], [3, 1]'

class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = 0
        for i in range(len(gas)):
            gain = gas[i] - cost[i]
            tank += gain
            if tank < 0:
                start, tank = i + 1, 0
        return start if start < len(gas) else -1
