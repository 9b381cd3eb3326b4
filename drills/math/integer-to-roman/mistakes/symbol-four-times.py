# says = """You write a symbol four times in a row. A four or a nine has its own spelling in \
#   every place."""
# block = "integer-to-roman"
# args = '40'

class Solution:
    def intToRoman(self, num: int) -> str:
        values = [1000, 500, 100, 50, 10, 5, 1]
        symbols = ["M", "D", "C", "L", "X", "V", "I"]
        parts = []
        for value, symbol in zip(values, symbols):
            count, num = divmod(num, value)
            parts.append(symbol * count)
        return "".join(parts)
