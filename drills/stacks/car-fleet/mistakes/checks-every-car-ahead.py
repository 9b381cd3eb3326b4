# says = "You compare each car with all the others. One fact about those ahead is enough."
# block = "monotonic-stack"

class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(start, (target - start) / pace) for start, pace in zip(position, speed)]
        fleets = 0
        for start, time in cars:
            if all(other <= start or theirs < time for other, theirs in cars):
                fleets += 1
        return fleets
