class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        wrong = (a | b) ^ c
        twice = a & b & ~c
        return f"{wrong:b}".count("1") + f"{twice:b}".count("1")
