class Solution {
public:
    vector<string> topKFrequent(vector<string>& words, int k) {
        unordered_map<string, int> counts;
        for (auto& word : words) counts[word]++;
        priority_queue<pair<int, string>> heap;  // The worst is on top.
        for (auto& [word, count] : counts) {
            heap.emplace(-count, word);
            if ((int)heap.size() > k) heap.pop();
        }
        vector<string> best;
        for (; !heap.empty(); heap.pop()) best.push_back(heap.top().second);
        reverse(best.begin(), best.end());
        return best;
    }
};
