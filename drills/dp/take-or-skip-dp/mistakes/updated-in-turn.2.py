class Solution:
    def countSeatings(self, usable: list[bool]) -> int:
        take, skip = 0, 1
        for is_usable in usable:
            skip = take + skip
            take = skip if is_usable else 0
        return take + skip
