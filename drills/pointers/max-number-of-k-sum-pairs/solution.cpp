class Solution {
public:
    int maxOperations(vector<int>& nums, int k) {
        unordered_map<int, int> waiting;
        int pairs = 0;
        for (int num : nums) {
            auto partner = waiting.find(k - num);
            if (partner != waiting.end() && partner->second > 0) {
                partner->second--;
                pairs++;
            } else {
                waiting[num]++;
            }
        }
        return pairs;
    }
};
