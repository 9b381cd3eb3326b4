# says = "You compare with the car just ahead as if it drove freely. It may be held up itself."
# block = "monotonic-stack"
# args = '10, [8, 6, 0], [1, 100, 50]'

class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if time > latest:
                fleets += 1
            latest = time
        return fleets
