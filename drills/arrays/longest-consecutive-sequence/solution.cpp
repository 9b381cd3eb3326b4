class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int longest = 0;
        for (int start : values) {
            if (values.count(start - 1)) continue;
            int end = start + 1;
            while (values.count(end)) end++;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
