class Solution {
public:
    vector<int> lowerMedians(vector<int>& nums) {
        priority_queue<int> lower;
        priority_queue<int, vector<int>, greater<>> upper;
        vector<int> medians;
        for (int num : nums) {
            lower.push(num);
            upper.push(lower.top());
            lower.pop();
            if (upper.size() > lower.size()) {
                lower.push(upper.top());
                upper.pop();
            }
            medians.push_back(lower.top());
        }
        return medians;
    }
};
