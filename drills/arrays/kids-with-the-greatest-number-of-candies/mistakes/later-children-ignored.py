# says = "You compare a child only with those before it."
# block = "kids-with-the-greatest-number-of-candies"
# args = '[1, 9], 1'

class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = 0
        answers = []
        for count in candies:
            most = max(most, count)
            answers.append(count + extraCandies >= most)
        return answers
