class Solution:
    def dialNeighbours(self, code: str) -> list[str]:
        neighbours = []
        for i, digit in enumerate(code):
            for turn in (1, -1):
                turned = ord(digit) + turn
                if turned > ord("9"):
                    turned = ord("0")
                neighbours.append(code[:i] + chr(turned) + code[i + 1 :])
        return neighbours
