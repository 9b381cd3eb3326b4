# says = """After the bottom row you go straight to the top. The middle rows get characters on \
#   the way up too."""
# block = "zigzag-conversion"
# args = '"abcd", 3'

class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        rows = [[] for _ in range(numRows)]
        row = 0
        for char in s:
            rows[row].append(char)
            row = (row + 1) % numRows
        return "".join("".join(chars) for chars in rows)
