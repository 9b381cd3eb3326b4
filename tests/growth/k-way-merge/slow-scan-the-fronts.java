// O(k·m): looks at the front of every row for each value.
class Solution {
    public List<Integer> smallestMerged(int[][] rows, int m) {
        int[] at = new int[rows.length];
        List<Integer> merged = new ArrayList<>();
        while (merged.size() < m) {
            int best = -1;
            for (int r = 0; r < rows.length; r++) {
                if (at[r] == rows[r].length) {
                    continue;
                }
                if (best < 0 || rows[r][at[r]] < rows[best][at[best]]) {
                    best = r;
                }
            }
            if (best < 0) {
                break;
            }
            merged.add(rows[best][at[best]++]);
        }
        return merged;
    }
}
