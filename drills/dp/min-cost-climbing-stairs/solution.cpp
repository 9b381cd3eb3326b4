class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int twoBack = 0, oneBack = 0;
        for (int price : cost) {
            int here = price + min(twoBack, oneBack);
            twoBack = oneBack;
            oneBack = here;
        }
        return min(twoBack, oneBack);
    }
};
