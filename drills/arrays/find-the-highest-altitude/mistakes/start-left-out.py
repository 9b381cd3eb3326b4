# says = "The start, at altitude 0, can be the highest point."
# block = "prefix-sums"
# args = '[-1]'

class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        altitude, highest = 0, gain[0]
        for change in gain:
            altitude += change
            highest = max(highest, altitude)
        return highest
