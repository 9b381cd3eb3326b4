# says = "When you turn round, the top or the bottom row gets two characters one after the other."
# block = "zigzag-conversion"
# args = '"abc", 2'

class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        rows = [[] for _ in range(numRows)]
        row, step = 0, 1
        for char in s:
            rows[row].append(char)
            if 0 <= row + step < numRows:
                row += step
            else:
                step = -step
        return "".join("".join(chars) for chars in rows)
