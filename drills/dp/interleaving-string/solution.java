class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        int m = s1.length(), n = s2.length(), total = s3.length();
        if (m + n != total) return false;
        boolean[][] can = new boolean[m + 1][n + 1];
        can[0][0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                if (i > 0 && can[i - 1][j] && s1.charAt(i - 1) == s3.charAt(i + j - 1)) {
                    can[i][j] = true;
                }
                if (j > 0 && can[i][j - 1] && s2.charAt(j - 1) == s3.charAt(i + j - 1)) {
                    can[i][j] = true;
                }
            }
        }
        return can[m][n];
    }
}
