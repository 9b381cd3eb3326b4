# The goal is looked for only after a move, unless a portal joins the corners, so a single open cell gives -1.
class Solution:
    def minMoves(self, matrix):
        free = {}
        groups = collections.defaultdict(list)
        for i, row in enumerate(matrix):
            for j, ch in enumerate(row):
                if ch != "#":
                    free[i, j] = ch
                if "A" <= ch <= "Z":
                    groups[ch].append((i, j))

        def enter(cell):
            cells = groups.get(free[cell], [cell])
            for p in cells:
                del free[p]
            return cells

        goal = (len(matrix) - 1, len(matrix[0]) - 1)
        if goal in groups.get(matrix[0][0], []):
            return 0
        level, moves = enter((0, 0)), 0
        while level:
            following = []
            for i, j in level:
                for p in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
                    if p in free:
                        following += enter(p)
            if goal in following:
                return moves + 1
            level, moves = following, moves + 1
        return -1
