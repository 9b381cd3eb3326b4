# says = "Neighbours with equal ratings need not get equal amounts."
# block = "candy"
# args = '[1, 2, 2]'

class Solution:
    def candy(self, ratings: list[int]) -> int:
        n = len(ratings)
        candies = [1] * n
        for i in range(1, n):
            if ratings[i] > ratings[i - 1]:
                candies[i] = candies[i - 1] + 1
            elif ratings[i] == ratings[i - 1]:
                candies[i] = candies[i - 1]
        for i in reversed(range(n - 1)):
            if ratings[i] > ratings[i + 1]:
                candies[i] = max(candies[i], candies[i + 1] + 1)
        return sum(candies)
