# says = "You add every symbol, so a pair such as IV comes out too high."
# block = "roman-to-integer"
# args = '"IV"'

class Solution:
    def romanToInt(self, s: str) -> int:
        value = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        for symbol in s:
            total += value[symbol]
        return total
