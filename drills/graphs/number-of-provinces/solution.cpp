class Solution {
public:
    int findCircleNum(vector<vector<int>>& isConnected) {
        const int n = isConnected.size();
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int city) {
            while (parent[city] != city) {
                parent[city] = parent[parent[city]];
                city = parent[city];
            }
            return city;
        };

        int provinces = n;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                if (!isConnected[i][j]) continue;
                int a = find(i), b = find(j);
                if (a != b) {
                    parent[a] = b;
                    provinces--;
                }
            }
        }
        return provinces;
    }
};
