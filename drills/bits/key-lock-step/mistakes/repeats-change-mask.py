# says = """Stepping on a key that you already hold spoils the mask. Setting a bit that is set \
#   should change nothing."""
# block = "bitmask-encode"
# args = '1, "a"'

class Solution:
    def enterCell(self, mask: int, cell: str) -> int:
        if cell == "#":
            return -1
        if cell.isupper() and not mask & (1 << (ord(cell) - ord("A"))):
            return -1
        if cell.islower():
            return mask + (1 << (ord(cell) - ord("a")))
        return mask
