class Solution {
public:
    int majorityElement(vector<int>& nums) {
        int candidate = 0, lead = 0;
        for (int num : nums) {
            if (lead == 0) candidate = num;
            lead += num == candidate ? 1 : -1;
        }
        return candidate;
    }
};
