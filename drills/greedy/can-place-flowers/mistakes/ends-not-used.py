# says = "A plot at an end of the bed has only one neighbour that must be empty."
# block = "run-scan"
# args = '[0, 0, 1, 0, 0], 2'

class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        room = 0
        empty = 1  # An imagined empty plot stands at each end.
        for plot in flowerbed:
            if plot == 0:
                empty += 1
            else:
                room += (empty - 1) // 2
                empty = 0
        room += max(empty - 1, 0) // 2
        return room >= n
