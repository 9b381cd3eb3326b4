# says = "Your total is too low when a symbol is repeated, as in II."
# block = "roman-to-integer"
# args = '"II"'

class Solution:
    def romanToInt(self, s: str) -> int:
        value = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        for i, symbol in enumerate(s):
            if i + 1 < len(s) and value[symbol] <= value[s[i + 1]]:
                total -= value[symbol]
            else:
                total += value[symbol]
        return total
