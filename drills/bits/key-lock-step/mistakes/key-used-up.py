# says = "Opening a lock takes its key away, but keys are kept for good."
# block = "key-lock-step"
# args = '1, "A"'

class Solution:
    def enterCell(self, mask: int, cell: str) -> int:
        if cell == "#":
            return -1
        if cell.isupper() and not mask & (1 << (ord(cell) - ord("A"))):
            return -1
        if cell.isupper():
            return mask ^ (1 << (ord(cell) - ord("A")))
        if cell.islower():
            return mask | (1 << (ord(cell) - ord("a")))
        return mask
