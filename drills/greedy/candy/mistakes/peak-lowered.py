# says = "Satisfying one neighbour makes you take away candies that the other neighbour required."
# block = "prefix-suffix-scan"
# args = '[1, 2, 3, 0]'

class Solution:
    def candy(self, ratings: list[int]) -> int:
        n = len(ratings)
        candies = [1] * n
        for i in range(1, n):
            if ratings[i] > ratings[i - 1]:
                candies[i] = candies[i - 1] + 1
        for i in reversed(range(n - 1)):
            if ratings[i] > ratings[i + 1]:
                candies[i] = candies[i + 1] + 1
        return sum(candies)
