class Solution {
public:
    vector<int> lowerMedians(vector<int>& nums) {
        priority_queue<int> low;
        priority_queue<int> negatedHigh;
        for (int& num : nums) {
            if (low.empty() || num <= low.top()) {
                low.push(num);
            } else {
                negatedHigh.push(-num);
            }
            if (low.size() > negatedHigh.size() + 1) {
                negatedHigh.push(-low.top());
                low.pop();
            } else if (negatedHigh.size() > low.size()) {
                low.push(-negatedHigh.top());
                negatedHigh.pop();
            }
            num = low.top();
        }
        return nums;
    }
};
