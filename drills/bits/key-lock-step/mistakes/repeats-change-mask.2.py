class Solution:
    def enterCell(self, mask: int, cell: str) -> int:
        if cell == "#":
            return -1
        if cell.isupper() and not mask & (1 << (ord(cell) - ord("A"))):
            return -1
        if cell.islower():
            return mask ^ (1 << (ord(cell) - ord("a")))
        return mask
