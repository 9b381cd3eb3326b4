# says = "Only lock A ever opens. Work out by hand what your test gives for key b and lock B."
# block = "bitmask-encode"
# args = '2, "B"'

class Solution:
    def enterCell(self, mask: int, cell: str) -> int:
        if cell == "#":
            return -1
        if cell.isupper() and mask & (1 << (ord(cell) - ord("A"))) != 1:
            return -1
        if cell.islower():
            return mask | (1 << (ord(cell) - ord("a")))
        return mask
