class Solution {
public:
    void addInto(int amount, vector<vector<int>>& grid) {
        for (auto& row : grid)
            for (int& value : row) value += amount;
    }
};
