class Solution:
    def partition(self, s: str) -> list[list[str]]:
        starting_at = [[] for _ in s]
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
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
