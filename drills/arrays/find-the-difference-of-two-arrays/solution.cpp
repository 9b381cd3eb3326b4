class Solution {
public:
    vector<vector<int>> findDifference(vector<int>& nums1, vector<int>& nums2) {
        return {onlyIn(nums1, nums2), onlyIn(nums2, nums1)};
    }

    vector<int> onlyIn(const vector<int>& nums, const vector<int>& other) {
        unordered_set<int> skip(other.begin(), other.end());
        vector<int> values;
        for (int num : nums) {
            if (skip.insert(num).second) values.push_back(num);
        }
        return values;
    }
};
