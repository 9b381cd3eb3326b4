class Solution {
public:
    vector<vector<int>> kSmallestPairs(vector<int>& nums1, vector<int>& nums2, int k) {
        using Entry = tuple<int, int, int>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        const int m = nums1.size(), n = nums2.size();
        for (int i = 0; i < min(m, k); i++) heap.emplace(nums1[i] + nums2[0], i, 0);

        vector<vector<int>> pairs;
        while ((int)pairs.size() < k) {
            auto [sum, i, j] = heap.top();
            heap.pop();
            pairs.push_back({nums1[i], nums2[j]});
            if (j + 1 < n) heap.emplace(nums1[i] + nums2[j + 1], i, j + 1);
        }
        return pairs;
    }
};
