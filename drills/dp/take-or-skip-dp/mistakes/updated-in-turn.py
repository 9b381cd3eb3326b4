# says = "One of your counts is built from a value that you have already changed for this seat."
# block = "take-or-skip-dp"
# args = '[true, true, true]'

class Solution:
    def countSeatings(self, usable: list[bool]) -> int:
        take, skip = 0, 1
        for is_usable in usable:
            take = skip if is_usable else 0
            skip = take + skip
        return take + skip
