# says = "A car that catches up exactly at the target joins that fleet."
# block = "car-fleet"
# args = '8, [4, 0], [1, 2]'

class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if time >= latest:
                fleets += 1
                latest = time
        return fleets
