# says = "You walk through locks. A lock is as good as a wall until its key is held."
# block = "key-lock-step"
# args = '0, "A"'

class Solution:
    def enterCell(self, mask: int, cell: str) -> int:
        if cell == "#":
            return -1
        if cell.islower():
            return mask | (1 << (ord(cell) - ord("a")))
        return mask
