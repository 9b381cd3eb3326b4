class Solution {
    public boolean canFillExactly(int[] sizes, int target) {
        boolean[] reachable = new boolean[target + 1];
        reachable[0] = true;
        for (int size : sizes) {
            for (int total = size; total <= target; total++) {
                reachable[total] |= reachable[total - size];
            }
        }
        return reachable[target];
    }
}
