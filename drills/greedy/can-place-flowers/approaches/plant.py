class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        for i, plot in enumerate(flowerbed):
            left = flowerbed[i - 1] if i > 0 else 0
            right = flowerbed[i + 1] if i + 1 < len(flowerbed) else 0
            if left == plot == right == 0:
                flowerbed[i] = 1
                n -= 1
        return n <= 0
