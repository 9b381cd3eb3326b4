class Solution {
public:
    vector<int> countByBit(vector<int>& nums) {
        vector<int> counts(32);
        for (int bit = 0; bit < 32; bit++) {
            for (int num : nums) counts[bit] += (num >> bit) & 1;
        }
        return counts;
    }
};
