class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        period = 2 * numRows - 2
        chars = []
        for row in range(numRows):
            for start in range(0, len(s) - row, period):
                chars.append(s[start + row])
                going_up = start + period - row
                if 0 < row < numRows - 1 and going_up < len(s):
                    chars.append(s[going_up])
        return "".join(chars)
