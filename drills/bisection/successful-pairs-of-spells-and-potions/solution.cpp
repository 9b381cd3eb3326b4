class Solution {
public:
    vector<int> successfulPairs(vector<int>& spells, vector<int>& potions, long long success) {
        sort(potions.begin(), potions.end());
        vector<int> counts;
        for (int spell : spells) {
            long long weakest = (success + spell - 1) / spell;
            counts.push_back(potions.end() - lower_bound(potions.begin(), potions.end(), weakest));
        }
        return counts;
    }
};
