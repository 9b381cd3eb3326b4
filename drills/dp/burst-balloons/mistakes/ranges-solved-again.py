# says = "You work out the same group of balloons again and again. Its answer does not change."
# block = "interval-dp"

class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]

        def best(left: int, right: int) -> int:
            most = 0
            for last in range(left + 1, right):
                coins = row[left] * row[last] * row[right]
                most = max(most, best(left, last) + coins + best(last, right))
            return most

        return best(0, len(row) - 1)
