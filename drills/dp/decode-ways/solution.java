class Solution {
    public int numDecodings(String s) {
        int n = s.length();
        int[] ways = new int[n + 1];
        ways[0] = 1;
        for (int i = 1; i <= n; i++) {
            if (s.charAt(i - 1) != '0') ways[i] += ways[i - 1];
            int lastTwo = i >= 2 ? Integer.parseInt(s.substring(i - 2, i)) : 0;
            if (10 <= lastTwo && lastTwo <= 26) ways[i] += ways[i - 2];
        }
        return ways[n];
    }
}
