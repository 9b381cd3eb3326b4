# says = "Your code breaks when there is only one row."
# block = "zigzag-conversion"
# args = '"ab", 1'

class Solution:
    def convert(self, s: str, numRows: int) -> str:
        rows = [[] for _ in range(numRows)]
        row, step = 0, 1
        for char in s:
            rows[row].append(char)
            if row == 0:
                step = 1
            elif row == numRows - 1:
                step = -1
            row += step
        return "".join("".join(chars) for chars in rows)
