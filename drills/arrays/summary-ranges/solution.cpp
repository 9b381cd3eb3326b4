class Solution {
public:
    vector<string> summaryRanges(vector<int>& nums) {
        vector<string> ranges;
        int n = nums.size();
        for (int i = 0, start = 0; i < n; i++) {
            if (i + 1 == n || nums[i + 1] != nums[i] + 1) {
                string last = to_string(nums[i]);
                ranges.push_back(i == start ? last : to_string(nums[start]) + "->" + last);
                start = i + 1;
            }
        }
        return ranges;
    }
};
