class Solution {
    private static final int MAX_NODES = 1000 * 50 + 1;

    public int countPrefixes(String[] words) {
        int[][] next = new int[MAX_NODES][26];
        int count = 0;
        for (String word : words) {
            int node = 0;
            for (char letter : word.toCharArray()) {
                if (next[node][letter - 'a'] == 0) {
                    next[node][letter - 'a'] = ++count;
                }
                node = next[node][letter - 'a'];
            }
        }
        return count;
    }
}
