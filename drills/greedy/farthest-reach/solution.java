class Solution {
    public int farthestReach(int[] jumps) {
        int reach = 0;
        for (int i = 0; i < jumps.length && i <= reach; i++) {
            reach = Math.max(reach, i + jumps[i]);
        }
        return Math.min(reach, jumps.length - 1);
    }
}
