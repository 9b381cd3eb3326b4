class Solution:
    def intToRoman(self, num: int) -> str:
        values = [1000, 500, 100, 50, 10, 9, 5, 4, 1]
        symbols = ["M", "D", "C", "L", "X", "IX", "V", "IV", "I"]
        parts = []
        for value, symbol in zip(values, symbols):
            count, num = divmod(num, value)
            parts.append(symbol * count)
        return "".join(parts)
