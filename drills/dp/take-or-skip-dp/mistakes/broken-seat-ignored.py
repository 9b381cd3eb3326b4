# says = """You pass over a broken seat as if it were not there, which makes neighbours of the \
#   seats on either side."""
# block = "take-or-skip-dp"
# args = '[true, false, true]'

class Solution:
    def countSeatings(self, usable: list[bool]) -> int:
        take, skip = 0, 1
        for is_usable in usable:
            if is_usable:
                take, skip = skip, take + skip
        return take + skip
