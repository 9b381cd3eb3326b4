class Solution {
public:
    int climbStairs(int n) {
        int previous = 1, ways = 1;
        for (int step = 2; step <= n; step++) {
            previous = ways;
            ways = previous + ways;
        }
        return ways;
    }
};
