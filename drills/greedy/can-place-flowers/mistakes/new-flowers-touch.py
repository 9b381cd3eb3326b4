# says = "The flowers that you plant may not be next to each other either."
# block = "can-place-flowers"
# args = '[0, 0], 2'

class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        bed = [0, *flowerbed, 0]
        return sum(bed[i : i + 3] == [0, 0, 0] for i in range(len(flowerbed))) >= n
