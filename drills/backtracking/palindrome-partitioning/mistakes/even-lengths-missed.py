# says = "You miss the palindromes with an even number of letters."
# block = "expand-from-centre"
# args = '"aa"'

class Solution:
    def partition(self, s: str) -> list[list[str]]:
        starting_at = [[] for _ in s]
        for centre in range(len(s)):
            left = right = centre
            while left >= 0 and right < len(s) and s[left] == s[right]:
                starting_at[left].append(s[left : right + 1])
                left, right = left - 1, right + 1
        ways, pieces = [], []

        def cut(start: int) -> None:
            if start == len(s):
                ways.append(pieces.copy())
                return
            for piece in starting_at[start]:
                pieces.append(piece)
                cut(start + len(piece))
                pieces.pop()

        cut(0)
        return ways
