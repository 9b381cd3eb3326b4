class Solution:
    def countSeatings(self, usable: list[bool]) -> int:
        def count(i: int) -> int:
            if i >= len(usable):
                return 1
            return count(i + 1) + (count(i + 2) if usable[i] else 0)

        return count(0)
