class Solution {
public:
    int rob(vector<int>& nums) {
        auto robRow = [&](int from, int to) {
            int take = 0, skip = 0;
            for (int i = from; i < to; i++) {
                int either = max(take, skip);
                take = skip + nums[i];
                skip = either;
            }
            return max(take, skip);
        };

        int n = nums.size();
        return n == 1 ? nums[0] : max(robRow(1, n), robRow(0, n - 1));
    }
};
