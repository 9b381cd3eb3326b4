class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] pacific = climbFrom(heights, 0, 0);
        boolean[][] atlantic = climbFrom(heights, rows - 1, cols - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.add(List.of(r, c));
            }
        }
        return both;
    }

    private boolean[][] climbFrom(int[][] heights, int shoreRow, int shoreCol) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] seen = new boolean[rows][cols];
        Deque<int[]> stack = new ArrayDeque<>();
        for (int c = 0; c < cols; c++) stack.push(new int[] {shoreRow, c});
        for (int r = 0; r < rows; r++) stack.push(new int[] {r, shoreCol});
        for (int[] cell : stack) seen[cell[0]][cell[1]] = true;
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int r = cell[0], c = cell[1];
            for (int[] side : SIDES) {
                int nr = r + side[0], nc = c + side[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (!seen[nr][nc] && heights[nr][nc] >= heights[r][c]) {
                    seen[nr][nc] = true;
                    stack.push(new int[] {nr, nc});
                }
            }
        }
        return seen;
    }
}
