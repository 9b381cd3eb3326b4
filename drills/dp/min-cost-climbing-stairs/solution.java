class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int twoBack = 0, oneBack = 0;
        for (int price : cost) {
            int here = price + Math.min(twoBack, oneBack);
            twoBack = oneBack;
            oneBack = here;
        }
        return Math.min(twoBack, oneBack);
    }
}
