class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int regionSize(int[][] grid, int row, int col) {
        int rows = grid.length, cols = grid[0].length;
        int value = grid[row][col], size = 0;
        grid[row][col] = -1;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {row, col});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int r = cell[0], c = cell[1];
            size++;
            for (int[] side : SIDES) {
                int nr = r + side[0], nc = c + side[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == value) {
                    grid[nr][nc] = -1;
                    stack.push(new int[] {nr, nc});
                }
            }
        }
        return size;
    }
}
