class Solution {
    public int longestCommonRun(String a, String b) {
        int n = b.length(), longest = 0;
        int[] previous = new int[n + 1];
        for (char x : a.toCharArray()) {
            int[] row = new int[n + 1];
            for (int j = 1; j <= n; j++) {
                if (x == b.charAt(j - 1)) row[j] = previous[j - 1] + 1;
                longest = Math.max(longest, row[j]);
            }
            previous = row;
        }
        return longest;
    }
}
