class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        const int far = 1e9;
        vector<int> least(n, far);
        least[src] = 0;
        for (int round = 0; round <= k; round++) {
            vector<int> before = least;
            for (auto& flight : flights) {
                least[flight[1]] = min(least[flight[1]], before[flight[0]] + flight[2]);
            }
        }
        return least[dst] == far ? -1 : least[dst];
    }
};
