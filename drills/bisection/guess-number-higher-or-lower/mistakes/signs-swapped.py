# says = "You search the wrong half. A reply of -1 means that your guess was too high."
# block = "guess-number-higher-or-lower"
# args = '3, 1'

class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            mid = (low + high) // 2
            reply = guess(mid)
            if reply == 0:
                return mid
            if reply > 0:
                high = mid - 1
            else:
                low = mid + 1
        return low
