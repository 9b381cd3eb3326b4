# says = """You count the sets one by one, and there are hundreds of millions. Many of them look \
#   the same to the next seat."""
# block = "take-or-skip-dp"

class Solution:
    def countSeatings(self, usable: list[bool]) -> int:
        def count(i: int) -> int:
            if i >= len(usable):
                return 1
            return count(i + 1) + (count(i + 2) if usable[i] else 0)

        return count(0)
