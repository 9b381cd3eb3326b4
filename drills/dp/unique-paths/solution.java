class Solution {
    public int uniquePaths(int m, int n) {
        int[] paths = new int[n];
        Arrays.fill(paths, 1);
        for (int r = 1; r < m; r++) {
            for (int c = 1; c < n; c++) {
                paths[c] += paths[c - 1];
            }
        }
        return paths[n - 1];
    }
}
