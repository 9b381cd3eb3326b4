# says = "You round the arrival times, so cars that arrive apart seem to arrive together."
# block = "car-fleet"
# args = '10, [6, 5], [2, 2]'

class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) // pace
            if time > latest:
                fleets += 1
                latest = time
        return fleets
