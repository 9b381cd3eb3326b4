class Solution {
public:
    long long maxScore(vector<int>& nums1, vector<int>& nums2, int k) {
        vector<pair<int, int>> pairs;
        for (size_t i = 0; i < nums1.size(); i++) pairs.emplace_back(nums2[i], nums1[i]);
        sort(pairs.rbegin(), pairs.rend());

        priority_queue<int, vector<int>, greater<>> heap;
        long long total = 0, best = 0;
        for (auto [least, value] : pairs) {
            heap.push(value);
            total += value;
            if ((int)heap.size() > k) {
                total -= heap.top();
                heap.pop();
            }
            if ((int)heap.size() == k) best = max(best, total * least);
        }
        return best;
    }
};
