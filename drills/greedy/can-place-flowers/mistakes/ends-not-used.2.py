class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        room = 0
        empty = 0
        for plot in flowerbed:
            if plot == 0:
                empty += 1
            else:
                room += max(empty - 1, 0) // 2
                empty = 0
        room += empty // 2
        return room >= n
