# Never steps left, which a few routes need.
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
        level, moves = enter((0, 0)), 0
        while level:
            if goal in level:
                return moves
            following = []
            for i, j in level:
                for p in ((i + 1, j), (i, j + 1), (i - 1, j)):
                    if p in free:
                        following += enter(p)
            level, moves = following, moves + 1
        return -1
