# says = "You stop lengthening a piece once it is not a palindrome, but a longer one still may be."
# block = "palindrome-partitioning"
# args = '"aba"'

class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways, pieces = [], []

        def cut(start: int) -> None:
            if start == len(s):
                ways.append(pieces.copy())
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece != piece[::-1]:
                    break
                pieces.append(piece)
                cut(end)
                pieces.pop()

        cut(0)
        return ways
