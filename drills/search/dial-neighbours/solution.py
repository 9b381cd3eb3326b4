class Solution:
    def dialNeighbours(self, code: str) -> list[str]:
        neighbours = []
        for i, digit in enumerate(code):
            for turn in (1, 9):
                turned = (int(digit) + turn) % 10
                neighbours.append(code[:i] + str(turned) + code[i + 1 :])
        return neighbours
