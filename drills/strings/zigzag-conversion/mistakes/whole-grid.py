# says = "You go through a whole grid, and nearly all of its cells are empty."
# block = "zigzag-conversion"

class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        rows = [[""] * len(s) for _ in range(numRows)]
        row, step = 0, 1
        for column, char in enumerate(s):
            rows[row][column] = char
            if row == 0:
                step = 1
            elif row == numRows - 1:
                step = -1
            row += step
        return "".join("".join(chars) for chars in rows)
