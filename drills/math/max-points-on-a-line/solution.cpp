class Solution {
public:
    int maxPoints(vector<vector<int>>& points) {
        int n = points.size(), best = 1;
        for (int i = 0; i < n; i++) {
            unordered_map<long long, int> counts;
            for (int j = i + 1; j < n; j++) {
                int dx = points[j][0] - points[i][0], dy = points[j][1] - points[i][1];
                int divisor = gcd(dx, dy);
                // Opposite directions are the same line.
                if (dx < 0 || (dx == 0 && dy < 0)) divisor = -divisor;
                // A pair has no standard hash, so both parts go into one number.
                long long direction = dx / divisor * (1LL << 32) + dy / divisor;
                best = max(best, ++counts[direction] + 1);
            }
        }
        return best;
    }
};
