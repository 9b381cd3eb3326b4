class Solution:
    def intToRoman(self, num: int) -> str:
        values = [1000, 900, 500, 100, 90, 50, 10, 9, 5, 4, 1]
        symbols = ["M", "CM", "D", "C", "XC", "L", "X", "IX", "V", "IV", "I"]
        parts = []
        for value, symbol in zip(values, symbols):
            count, num = divmod(num, value)
            parts.append(symbol * count)
        return "".join(parts)
