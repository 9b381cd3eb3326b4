# says = "Stepping on a key changes nothing. The mask that you return has to include it."
# block = "key-lock-step"
# args = '0, "a"'

class Solution:
    def enterCell(self, mask: int, cell: str) -> int:
        if cell == "#":
            return -1
        if cell.isupper() and not mask & (1 << (ord(cell) - ord("A"))):
            return -1
        return mask
