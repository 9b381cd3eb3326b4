class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int n = text2.length();
        int[] previous = new int[n + 1];
        for (char x : text1.toCharArray()) {
            int[] row = new int[n + 1];
            for (int j = 1; j <= n; j++) {
                if (x == text2.charAt(j - 1)) {
                    row[j] = previous[j - 1] + 1;
                } else {
                    row[j] = Math.max(previous[j], row[j - 1]);
                }
            }
            previous = row;
        }
        return previous[n];
    }
}
