// O((m·n)²): a new search from every cell.
class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        List<List<Integer>> cells = new ArrayList<>();
        for (int r = 0; r < heights.length; r++) {
            for (int c = 0; c < heights[0].length; c++) {
                if (reachesBoth(heights, r, c)) {
                    cells.add(Arrays.asList(r, c));
                }
            }
        }
        return cells;
    }

    private boolean reachesBoth(int[][] heights, int row, int col) {
        int rows = heights.length;
        int cols = heights[0].length;
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[row][col] = true;
        queue.add(new int[] {row, col});
        boolean pacific = false;
        boolean atlantic = false;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (r < 0 || c < 0) {
                    pacific = true;
                } else if (r == rows || c == cols) {
                    atlantic = true;
                } else if (!seen[r][c] && heights[r][c] <= heights[cell[0]][cell[1]]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
            if (pacific && atlantic) {
                return true;
            }
        }
        return false;
    }
}
