class Solution {
public:
    int rob(vector<int>& nums) {
        int take = 0, skip = 0;
        for (int money : nums) {
            int either = max(take, skip);
            take = skip + money;
            skip = either;
        }
        return max(take, skip);
    }
};
