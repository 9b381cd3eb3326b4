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
                free.pop(p, None)
            return cells

        goal = (len(matrix) - 1, len(matrix[0]) - 1)
        del free[0, 0]
        level, moves = [(0, 0)], 0
        while level:
            if goal in level:
                return moves
            following = []
            for i, j in level:
                for p in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
                    if p in free:
                        following += enter(p)
            level, moves = following, moves + 1
        return -1
