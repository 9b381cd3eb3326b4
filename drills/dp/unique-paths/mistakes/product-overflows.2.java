class Solution {
    public int uniquePaths(int m, int n) {
        int paths = 1;
        for (int i = 1; i < Math.min(m, n); i++) {
            paths = paths * (Math.max(m, n) - 1 + i) / i;
        }
        return paths;
    }
}
