class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int num : nums) counts[num]++;
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        for (auto [num, count] : counts) {
            heap.emplace(count, num);
            if ((int)heap.size() > k) heap.pop();
        }
        vector<int> commonest;
        for (; !heap.empty(); heap.pop()) commonest.push_back(heap.top().second);
        return commonest;
    }
};
