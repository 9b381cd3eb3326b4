class Solution {
public:
    vector<int> bestRunSums(vector<int>& nums) {
        vector<int> sums;
        int ending = 0;
        for (int num : nums) {
            ending = max(num, ending + num);
            sums.push_back(ending);
        }
        return sums;
    }
};
