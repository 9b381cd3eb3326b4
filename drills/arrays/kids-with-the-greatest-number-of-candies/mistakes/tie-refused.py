# says = "A child that ties for the most candies counts."
# block = "kids-with-the-greatest-number-of-candies"
# args = '[1, 2], 1'

class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        return [count + extraCandies > most for count in candies]
