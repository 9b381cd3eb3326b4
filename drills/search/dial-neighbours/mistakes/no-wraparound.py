# says = """A dial goes wrong at its ends. Try 9 up and 0 down by hand, and mind what your \
#   language makes of a negative remainder."""
# block = "dial-neighbours"
# args = '"0"'

class Solution:
    def dialNeighbours(self, code: str) -> list[str]:
        neighbours = []
        for i, digit in enumerate(code):
            for turn in (1, -1):
                turned = int(digit) + turn
                if 0 <= turned <= 9:
                    neighbours.append(code[:i] + str(turned) + code[i + 1 :])
        return neighbours
