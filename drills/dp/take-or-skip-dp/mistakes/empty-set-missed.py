# says = "Your answers are one too low. Leaving every seat empty is a way too."
# block = "take-or-skip-dp"
# args = '[true]'

class Solution:
    def countSeatings(self, usable: list[bool]) -> int:
        take, skip = 0, 1
        for is_usable in usable:
            take, skip = (skip if is_usable else 0), take + skip
        return take + skip - 1
