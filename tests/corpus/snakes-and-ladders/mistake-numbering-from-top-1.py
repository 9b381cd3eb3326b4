class Solution:
    def snakesAndLadders(self, board):
        for row in board[1::2]:
            row.reverse()
        cells = [-1] + [x for row in board for x in row]
        last = len(cells) - 1
        level, seen, rolls = {1}, {1}, 0
        while level:
            if last in level:
                return rolls
            following = set()
            for square in level:
                for step in range(square + 1, min(square + 6, last) + 1):
                    following.add(cells[step] if cells[step] > 0 else step)
            level = following - seen
            seen |= level
            rolls += 1
        return -1
