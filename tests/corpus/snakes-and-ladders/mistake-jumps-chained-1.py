class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def value(square):
            row, col = divmod(square - 1, n)
            if row % 2:
                col = n - 1 - col
            return board[n - 1 - row][col]

        queue = collections.deque([(1, 0)])
        seen = set()
        while queue:
            square, rolls = queue.popleft()
            if square == n * n:
                return rolls
            for rolled in range(square + 1, min(square + 6, n * n) + 1):
                dest, taken = rolled, set()
                while value(dest) != -1 and dest not in taken:
                    taken.add(dest)
                    dest = value(dest)
                if rolled not in seen:
                    seen.add(rolled)
                    queue.append((dest, rolls + 1))
        return -1
