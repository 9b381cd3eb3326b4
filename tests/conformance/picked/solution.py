class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 0, n + 1
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if guess(middle) <= 0 else (middle + 1, high)
        return low
