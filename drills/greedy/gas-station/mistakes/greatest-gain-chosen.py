# says = "The station with the greatest gain need not be the start. A long climb may follow it."
# block = "running-best"
# args = '[3, 3, 0, 4, 0], [0, 0, 5, 0, 5]'

class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        return max(range(len(gas)), key=lambda i: gas[i] - cost[i])
