class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int num : nums) {
            counts[num]++;
        }
        auto moreFrequent = [&counts](int a, int b) { return counts.at(a) > counts.at(b); };
        priority_queue<int, vector<int>, decltype(moreFrequent)> heap(moreFrequent);
        for (const auto& entry : counts) {
            heap.push(entry.first);
            if ((int)heap.size() > k) {
                heap.pop();
            }
        }
        vector<int> top;
        for (; !heap.empty(); heap.pop()) {
            top.push_back(heap.top());
        }
        return top;
    }
};
