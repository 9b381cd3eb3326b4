class Solution {
public:
    int leftAfterPairs(vector<int>& nums) {
        stack<int> kept;
        for (int num : nums) {
            if (!kept.empty() && kept.top() == num) {  // if not empty, peek
                kept.pop();  // pop, which returns nothing in C++
            } else {
                kept.push(num);  // push
            }
        }
        return kept.size();  // size
    }
};
