class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 0, end = 0, reach = 0;
        for (int i = 0; i < (int)nums.size() - 1; i++) {
            reach = max(reach, i + nums[i]);
            if (i == end) {
                jumps++;
                end = reach;
            }
        }
        return jumps;
    }
};
