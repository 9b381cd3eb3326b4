# says = "You count the second symbol of a pair twice: with the pair, and again by itself."
# block = "roman-to-integer"
# args = '"IX"'

class Solution:
    def romanToInt(self, s: str) -> int:
        value = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        for i, symbol in enumerate(s):
            if i + 1 < len(s) and value[symbol] < value[s[i + 1]]:
                total += value[s[i + 1]] - value[symbol]
            else:
                total += value[symbol]
        return total
