class Solution {
public:
    vector<int> largestValues(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<>> heap;
        for (int num : nums) {
            heap.push(num);
            if ((int)heap.size() > k) heap.pop();
        }
        vector<int> largest;
        for (; !heap.empty(); heap.pop()) largest.push_back(heap.top());
        return largest;
    }
};
