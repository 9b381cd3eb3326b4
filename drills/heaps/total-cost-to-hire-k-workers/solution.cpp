class Solution {
public:
    long long totalCost(vector<int>& costs, int k, int candidates) {
        priority_queue<int, vector<int>, greater<>> front, back;
        int left = 0, right = (int)costs.size() - 1;
        long long total = 0;
        for (; k > 0; k--) {
            while ((int)front.size() < candidates && left <= right) front.push(costs[left++]);
            while ((int)back.size() < candidates && left <= right) back.push(costs[right--]);
            bool fromFront = back.empty() || (!front.empty() && front.top() <= back.top());
            auto& heap = fromFront ? front : back;
            total += heap.top();
            heap.pop();
        }
        return total;
    }
};
