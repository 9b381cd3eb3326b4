class Solution {
public:
    int singleNumber(vector<int>& nums) {
        unsigned single = 0;
        for (int bit = 0; bit < 32; bit++) {
            int count = 0;
            for (int num : nums) count += (num >> bit) & 1;
            if (count % 3 != 0) single |= 1u << bit;
        }
        return (int)single;
    }
};
