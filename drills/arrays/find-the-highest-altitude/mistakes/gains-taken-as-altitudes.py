# says = "The values are changes of altitude, and not altitudes."
# block = "prefix-sums"
# args = '[1, 2]'

class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        altitude = highest = 0
        for change in gain:
            altitude = change
            highest = max(highest, altitude)
        return highest
