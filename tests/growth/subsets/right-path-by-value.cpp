class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> result;
        build(nums, 0, {}, result);
        return result;
    }

private:
    void build(vector<int> nums, size_t i, vector<int> path, vector<vector<int>>& result) {
        if (i == nums.size()) {
            result.push_back(path);
            return;
        }
        build(nums, i + 1, path, result);
        path.push_back(nums[i]);
        build(nums, i + 1, path, result);
    }
};
