class Solution {
    public int numDistinct(String s, String t) {
        int m = s.length(), n = t.length();
        int[] ways = new int[n + 1];
        ways[0] = 1;
        for (int i = 0; i < m; i++) {
            for (int j = n; j > 0; j--) {
                if (t.charAt(j - 1) == s.charAt(i)) ways[j] += ways[j - 1];
            }
        }
        return ways[n];
    }
}
