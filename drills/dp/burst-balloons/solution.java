class Solution {
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] row = new int[n];
        Arrays.fill(row, 1);
        for (int i = 1; i < n - 1; i++) row[i] = nums[i - 1];
        int[][] best = new int[n][n];
        for (int gap = 2; gap < n; gap++) {
            for (int left = 0; left + gap < n; left++) {
                int right = left + gap, ends = row[left] * row[right];
                for (int last = left + 1; last < right; last++) {
                    int coins = best[left][last] + ends * row[last] + best[last][right];
                    best[left][right] = Math.max(best[left][right], coins);
                }
            }
        }
        return best[0][n - 1];
    }
}
