# says = "A dial stays turned when you go on to the next, so later codes are several clicks away."
# block = "dial-neighbours"
# args = '"25"'

class Solution:
    def dialNeighbours(self, code: str) -> list[str]:
        neighbours = []
        dials = list(code)
        for i, digit in enumerate(code):
            for turn in (1, 9):
                turned = (int(digit) + turn) % 10
                dials[i] = str(turned)
                neighbours.append("".join(dials))
        return neighbours
