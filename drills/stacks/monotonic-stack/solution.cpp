class Solution {
public:
    vector<int> previousSmaller(vector<int>& nums) {
        int n = nums.size();
        vector<int> nearest(n);
        stack<int> rising;
        for (int i = 0; i < n; i++) {
            while (!rising.empty() && nums[rising.top()] >= nums[i]) rising.pop();
            nearest[i] = rising.empty() ? -1 : rising.top();
            rising.push(i);
        }
        return nearest;
    }
};
