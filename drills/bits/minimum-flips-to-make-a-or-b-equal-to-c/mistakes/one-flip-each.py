# says = "You count one flip for each wrong position. Some positions need two."
# block = "bit-columns"
# args = '3, 3, 1'

class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        return f"{(a | b) ^ c:b}".count("1")
