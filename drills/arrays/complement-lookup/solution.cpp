class Solution {
public:
    vector<bool> complementSeen(vector<int>& nums, int target) {
        unordered_set<int> seen;
        vector<bool> found;
        for (int num : nums) {
            found.push_back(seen.count(target - num) > 0);
            seen.insert(num);
        }
        return found;
    }
};
