class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        int n = nums.size();
        vector<int> maxima;
        deque<int> falling;
        for (int i = 0; i < n; i++) {
            while (!falling.empty() && nums[falling.back()] <= nums[i]) falling.pop_back();
            falling.push_back(i);
            if (falling.front() == i - k) falling.pop_front();
            if (i >= k - 1) maxima.push_back(nums[falling.front()]);
        }
        return maxima;
    }
};
