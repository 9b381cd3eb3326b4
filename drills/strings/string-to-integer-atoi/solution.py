class Solution:
    def myAtoi(self, s: str) -> int:
        i = 0
        while i < len(s) and s[i] == " ":
            i += 1
        sign = 1
        if i < len(s) and s[i] in "+-":
            sign = -1 if s[i] == "-" else 1
            i += 1
        value = 0
        while i < len(s) and s[i].isdigit():
            value = min(value * 10 + int(s[i]), 2**31)
            i += 1
        return min(sign * value, 2**31 - 1)
