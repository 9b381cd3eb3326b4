class Solution {
public:
    vector<vector<int>> arrangements(int n, int k) {
        vector<vector<int>> all;
        vector<int> placed;
        vector<bool> used(n + 1);
        function<void()> extend = [&] {
            if ((int)placed.size() == k) {
                all.push_back(placed);
                return;
            }
            for (int number = 1; number <= n; number++) {
                if (used[number]) continue;
                used[number] = true;
                placed.push_back(number);
                extend();
                placed.pop_back();
                used[number] = false;
            }
        };
        extend();
        return all;
    }
};
