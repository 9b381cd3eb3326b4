class Solution {
    public int minDistance(String word1, String word2) {
        int m = word1.length(), n = word2.length();
        int[] previous = new int[n + 1];
        Arrays.setAll(previous, j -> j);
        for (int i = 1; i <= m; i++) {
            int[] row = new int[n + 1];
            row[0] = i;
            for (int j = 1; j <= n; j++) {
                if (word1.charAt(i - 1) == word2.charAt(j - 1)) {
                    row[j] = previous[j - 1];
                } else {
                    row[j] = 1 + Math.min(previous[j - 1], Math.min(previous[j], row[j - 1]));
                }
            }
            previous = row;
        }
        return previous[n];
    }
}
