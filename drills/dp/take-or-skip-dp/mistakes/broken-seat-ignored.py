class Solution:
    def countSeatings(self, usable: list[bool]) -> int:
        take, skip = 0, 1
        for is_usable in usable:
            if is_usable:
                take, skip = skip, take + skip
        return take + skip
