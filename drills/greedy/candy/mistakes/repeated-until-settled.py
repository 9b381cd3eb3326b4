# says = """You go over the same children again and again. In which order would each need only \
#   one look?"""
# block = "prefix-suffix-scan"

class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1] * len(ratings)
        for i in range(1, len(ratings)):
            if ratings[i] > ratings[i - 1]:
                candies[i] = candies[i - 1] + 1
            while i > 0 and ratings[i - 1] > ratings[i] and candies[i - 1] <= candies[i]:
                candies[i - 1] = candies[i] + 1
                i -= 1
        return sum(candies)
