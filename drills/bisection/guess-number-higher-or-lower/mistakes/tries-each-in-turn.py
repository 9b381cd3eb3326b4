# says = "You guess the numbers one by one. A single reply can rule out many of them."
# block = "lower-bound"

class Solution:
    def guessNumber(self, n: int) -> int:
        low = 1
        while guess(low) != 0:
            low += 1
        return low
