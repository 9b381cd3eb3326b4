class Solution {
public:
    int trap(vector<int>& height) {
        int n = height.size();
        vector<int> left = height;
        for (int i = 1; i < n; i++) left[i] = max(left[i], left[i - 1]);
        int right = 0, water = 0;
        for (int i = n - 1; i >= 0; i--) {
            right = max(right, height[i]);
            water += min(left[i], right) - height[i];
        }
        return water;
    }
};
